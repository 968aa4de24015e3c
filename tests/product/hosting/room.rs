//! A hosted night, and the ways to visit it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use crate::scratch::{Scratch, eventually, list};

/// Short games with a clock that no busy machine runs out.
pub const QUICK: &str = "max_turns = 4\nmove_time_ms = 60000\nconcurrency = 1";
pub const HOST: [&str; 5] = ["host", "league.toml", "--listen", "127.0.0.1:0", "--json"];
/// It only keeps a broken test from waiting for ever.
const NEVER: Duration = Duration::from_secs(300);

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Returns its sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, kind: &str) -> String {
        let refusal = self.json(status);
        assert_eq!(refusal["kind"], kind, "{refusal}");
        assert_eq!(self.headers.contains_key("retry-after"), [429, 503].contains(&status));
        refusal["error"].as_str().unwrap().into()
    }
}

pub struct Room {
    pub child: Child,
    /// Such as `127.0.0.1:40000`.
    pub host: String,
    pub code: String,
}

impl Room {
    pub fn open(scratch: &Scratch) -> Room {
        Room::start(scratch.command(&HOST))
    }

    pub fn start(mut command: Command) -> Room {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let invitation: Value = serde_json::from_str(&line).expect("it prints its address");
        let address = invitation["address"].as_str().unwrap();
        let host = address.strip_prefix("http://").unwrap().trim_end_matches('/').into();
        Room { child, host, code: invitation["code"].as_str().unwrap().into() }
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> ureq::http::Response<ureq::Body> {
        let settings =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(NEVER));
        let agent = ureq::Agent::from(settings.build());
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.host));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        match method {
            "POST" | "PUT" => agent.run(request.body(body).unwrap()).unwrap(),
            _ => agent.run(request.body(()).unwrap()).unwrap(),
        }
    }

    pub fn ask(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let (head, mut body) = self.send(method, path, headers, body).into_parts();
        Answer { status: head.status.as_u16(), headers: head.headers, text: body.read_to_string().unwrap() }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, &[], b"")
    }

    #[track_caller]
    pub fn json(&self, path: &str) -> Value {
        self.get(path).json(200)
    }

    pub fn try_to_join(&self, code: &str, name: &str) -> Answer {
        self.ask("POST", "/api/join", &[], json!({ "code": code, "name": name }).to_string().as_bytes())
    }

    pub fn join(&self, name: &str) -> Entrant<'_> {
        let token = self.try_to_join(&self.code, name).json(201)["token"].as_str().unwrap().into();
        Entrant { room: self, token }
    }

    #[track_caller]
    pub fn until(&self, path: &str, is_there: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("{path} was as expected"), || paced(self.json(path), &is_there))
    }

    /// The feed's events, each with its name.
    pub fn follow(&self) -> impl Iterator<Item = (String, Value)> + use<> {
        self.follow_with(&[])
    }

    pub fn follow_with(&self, headers: &[(&str, &str)]) -> impl Iterator<Item = (String, Value)> + use<> {
        let mut lines = BufReader::new(self.send("GET", "/api/live", headers, b"").into_body().into_reader()).lines();
        std::iter::from_fn(move || {
            let [name, data, _] = [(); 3].map(|()| lines.next().unwrap().unwrap());
            Some((name["event: ".len()..].into(), serde_json::from_str(&data["data: ".len()..]).unwrap()))
        })
    }

    /// A connection that has sent just this.
    pub fn begin(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(NEVER)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// A connection that has sent a request's head. Each of `headers` ends with its line break.
    pub fn begin_request(&self, method_and_path: &str, headers: &str) -> TcpStream {
        self.begin(&format!("{method_and_path} HTTP/1.1\r\nHost: {}\r\n{headers}\r\n", self.host))
    }
}

/// As `kill -9` does it.
impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Slower than any limit on rate.
fn paced(answer: Value, is_there: impl Fn(&Value) -> bool) -> Option<Value> {
    if is_there(&answer) {
        return Some(answer);
    }
    std::thread::sleep(Duration::from_millis(100));
    None
}

pub fn status_of(mut stream: &TcpStream) -> u16 {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

/// Until the server closes the connection.
pub fn rest_of(stream: TcpStream) -> String {
    std::io::read_to_string(stream).unwrap()
}

pub struct Entrant<'a> {
    pub room: &'a Room,
    pub token: String,
}

impl Entrant<'_> {
    pub fn header(&self) -> String {
        format!("Authorization: Bearer {}\r\n", self.token)
    }

    pub fn ask(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        self.room.ask(method, path, &[("authorization", &format!("Bearer {}", self.token))], body)
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, b"")
    }

    pub fn hand_in(&self, source: impl AsRef<[u8]>) -> Answer {
        self.ask("POST", "/api/me/uploads?name=bot.js", source.as_ref())
    }

    #[track_caller]
    pub fn until(&self, path: &str, is_there: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("{path} was as expected"), || paced(self.get(path).json(200), &is_there))
    }

    /// The newest upload, once it has been checked.
    pub fn checked(&self) -> Value {
        let me = self.until("/api/me", |me| list(&me["uploads"]).iter().all(|upload| upload["state"] != "waiting"));
        me["uploads"][0].clone()
    }
}
