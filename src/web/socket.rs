//! A visitor's socket, which gives up on one who does not read.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Sleep;

pub struct Socket {
    stream: TcpStream,
    /// How long a write may wait.
    patience: Duration,
    stalled: Option<Pin<Box<Sleep>>>,
    pub has_spoken: bool,
}

impl Socket {
    pub fn new(stream: TcpStream, patience: Duration) -> Socket {
        // Without it a snapshot only comes a little later.
        let _ = stream.set_nodelay(true);
        Socket { stream, patience, stalled: None, has_spoken: false }
    }

    /// Closing a socket with unread bytes resets it, and the visitor would never see why its request was refused.
    /// So it gets this much `time` to stop sending.
    pub async fn close(mut self, last_words: &[u8], time: Duration) {
        let _: Result<io::Result<()>, _> = tokio::time::timeout(time, async {
            if !last_words.is_empty() {
                self.stream.writable().await?;
                self.stream.try_write(last_words)?;
            }
            // It fails if that has been done already.
            let _ = std::future::poll_fn(|context| Pin::new(&mut self.stream).poll_shutdown(context)).await;
            while self.skip_input().await? > 0 {}
            Ok(())
        })
        .await;
    }

    async fn skip_input(&mut self) -> io::Result<usize> {
        std::future::poll_fn(|context| {
            let mut room = [0; 8192];
            let mut buffer = ReadBuf::new(&mut room);
            Pin::new(&mut self.stream).poll_read(context, &mut buffer).map_ok(|()| buffer.filled().len())
        })
        .await
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let outcome = Pin::new(&mut self.stream).poll_read(context, buffer);
        self.has_spoken |= !buffer.filled().is_empty();
        outcome
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        pieces: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(outcome) = Pin::new(&mut self.stream).poll_write_vectored(context, pieces) {
            self.stalled = None;
            return Poll::Ready(outcome);
        }
        let patience = self.patience;
        ready!(self.stalled.get_or_insert_with(|| Box::pin(tokio::time::sleep(patience))).as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    /// So that hyper writes a shared snapshot from where it lies, and copies it for nobody.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::Port;

    #[test]
    fn writing_to_a_visitor_who_never_reads_fails_in_the_end() {
        let Port { listener, runtime } = Port::take(([127, 0, 0, 1], 0).into()).unwrap();
        let _visitor = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let error = runtime.block_on(async {
            let mut socket = Socket::new(listener.accept().await.unwrap().0, Duration::from_millis(10));
            loop {
                let write = std::future::poll_fn(|context| Pin::new(&mut socket).poll_write(context, &[0; 4096]));
                if let Err(error) = write.await {
                    break error;
                }
            }
        });
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }
}
