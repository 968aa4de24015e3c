use std::io::{Cursor, Write};

use tar::{EntryType, Header};
use zip::write::SimpleFileOptions;

use super::*;

const SMALL: Limits = Limits { packed: 1 << 20, unpacked: 1 << 20, files: 5 };

pub fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The names go in as they are, which the crate's own setter would refuse.
fn tar_of_kinds(members: &[(&str, EntryType, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, kind, text) in members {
        let mut header = Header::new_ustar();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(*kind);
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn tar_of(files: &[(&str, &str)]) -> Vec<u8> {
    tar_of_kinds(&Vec::from_iter(files.iter().map(|&(name, text)| (name, EntryType::Regular, text))))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn in_each_format(files: &[(&str, &str)]) -> [Vec<u8>; 3] {
    [zip_of(files), tar_of(files), gzip(&tar_of(files))]
}

fn read(bytes: &[u8]) -> Result<Files, ArchiveError> {
    Files::read(Cursor::new(bytes), SMALL)
}

fn names_in(bytes: &[u8]) -> Vec<String> {
    read(bytes).unwrap().files.into_keys().collect()
}

fn replace_bytes(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    for place in Vec::from_iter(memchr::memmem::find_iter(bytes, old)) {
        bytes[place..place + new.len()].copy_from_slice(new);
    }
}

#[test]
fn archives_as_people_make_them_hold_the_same_files() {
    let wanted = read(&zip_of(&[("main.py", "a"), ("lib/가.py", "b")])).unwrap().files;
    assert_eq!(Vec::from_iter(wanted.keys()), ["lib/가.py", "main.py"]);
    for files in [
        &[("./", ""), ("./main.py", "a"), ("./lib/가.py", "b")][..],
        &[("my bot\\main.py", "a"), ("my bot\\lib\\가.py", "b"), ("my bot\\Thumbs.db", "")],
        &[("a/b/main.py", "a"), ("a/b//lib/가.py", "b"), ("a/b/main.py:Zone.Identifier", ""), ("a/.git/HEAD", "")],
        &[
            ("bot/main.py", "a"),
            ("bot/lib/\u{1100}\u{1161}.py", "b"),
            ("bot/.DS_Store", ""),
            ("bot/Icon\r", ""),
            ("__MACOSX/bot/._main.py", ""),
            ("._bot", ""),
        ],
    ] {
        for bytes in in_each_format(files) {
            assert_eq!(read(&bytes).unwrap().files, wanted, "{files:?}");
        }
    }
    assert_eq!(names_in(&zip_of(&[("club/Main.class", "")])), ["club/Main.class"]);
    assert_eq!(
        ["A.ZIP", "a.Tar.GZ", "a.tgz", "a.7z", "a.jar", "zip"].map(is_archive),
        [true, true, true, true, false, false]
    );
}

#[test]
fn pax_headers_give_a_long_name_and_cannot_hide_a_bad_one() {
    let named = |record: &str| {
        tar_of_kinds(&[
            ("pax_global_header", EntryType::XGlobalHeader, "13 comment=a\n"),
            ("PaxHeader/x", EntryType::XHeader, record),
            ("x", EntryType::Regular, ""),
        ])
    };
    assert_eq!(names_in(&named("16 path=long.py\n")), ["long.py"]);
    assert_eq!(read(&named("16 path=../a.py\n")), Err(ArchiveError::LeadsOut { name: "../a.py".into() }));
}

#[test]
fn names_in_the_code_pages_of_windows_are_read() {
    let encoded = |encoding: &'static encoding_rs::Encoding, name| (name, encoding.encode(name).0.into_owned());
    for (name, raw) in [
        encoded(encoding_rs::EUC_KR, "김민수의 알까기 봇.py"),
        encoded(encoding_rs::GBK, "我的象棋程序.py"),
        // The second byte of its first letter is a backslash.
        encoded(encoding_rs::SHIFT_JIS, "ソースコード.py"),
        ("Åse Ødegård.py", b"\x8fse \x9ddeg\x86rd.py".to_vec()),
    ] {
        let stand_in = "q".repeat(raw.len());
        let mut bytes = zip_of(&[(&stand_in, "")]);
        replace_bytes(&mut bytes, stand_in.as_bytes(), &raw);
        assert_eq!(names_in(&bytes), [name]);
    }
}

#[test]
fn a_path_that_leads_out_is_refused_by_name() {
    for name in ["../a", "b/../../a", "/b/a", "..\\a", "\\\\b\\a", "C:\\a", "c:a", "b/C:/a", ".git/../a", "../"] {
        for bytes in in_each_format(&[("fine", ""), (name, "")]) {
            assert_eq!(read(&bytes), Err(ArchiveError::LeadsOut { name: name.into() }));
        }
    }
    assert_eq!(read(&tar_of(&[("a\u{1b}b", "")])), Err(ArchiveError::BadName { name: "a b".into() }));
    assert_eq!(read(&tar_of(&[("A", ""), ("a/b", "")])), Err(ArchiveError::FileAndFolder { name: "a".into() }));
}

#[test]
fn links_and_devices_are_refused_by_name() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.add_symlink("a", "b", SimpleFileOptions::default()).unwrap();
    let of_kind = |kind| tar_of_kinds(&[("a", kind, "")]);
    for bytes in [archive.finish().unwrap().into_inner(), of_kind(EntryType::Symlink), of_kind(EntryType::Link)] {
        assert_eq!(read(&bytes), Err(ArchiveError::Link { name: "a".into() }));
    }
    for kind in [EntryType::Char, EntryType::Block, EntryType::Fifo] {
        assert_eq!(read(&of_kind(kind)), Err(ArchiveError::Device { name: "a".into() }));
    }
    let with_environment = [(".venv/python", EntryType::Symlink, ""), ("a", EntryType::Regular, "")];
    assert_eq!(names_in(&tar_of_kinds(&with_environment)), ["a"]);
}

#[test]
fn each_limit_holds_to_the_byte_even_if_the_visitor_reads_nothing() {
    for bytes in in_each_format(&[("a", "12345"), ("b", "12345")]) {
        let exact = Limits { packed: bytes.len() as u64, unpacked: 10, files: 2 };
        let within = |limits| visit(Cursor::new(&bytes), limits, |_, _| Ok::<(), ArchiveError>(()));
        assert_eq!(within(exact), Ok(()));
        let packed = exact.packed - 1;
        assert_eq!(within(Limits { packed, ..exact }), Err(ArchiveError::TooLarge { limit: packed }));
        assert_eq!(within(Limits { unpacked: 9, ..exact }), Err(ArchiveError::UnpacksTooLarge { limit: 9 }));
        assert_eq!(within(Limits { files: 1, ..exact }), Err(ArchiveError::TooManyFiles { limit: 1 }));
    }
    assert_eq!(read(&tar_of(&[("folder/", ""); 101])), Err(ArchiveError::TooManyFiles { limit: 5 }));
}

#[test]
fn a_claimed_size_and_a_huge_header_get_nothing_past_the_limit() {
    let large = "a".repeat(0x12_3456);
    let mut bytes = zip_of(&[("a", &large)]);
    replace_bytes(&mut bytes, &0x12_3456_u32.to_le_bytes(), &1_u32.to_le_bytes());
    let mut given = Vec::new();
    let outcome = visit(Cursor::new(bytes), SMALL, |_, file| {
        file.read_to_end(&mut given).map(drop).map_err(|_| ArchiveError::NoArchive)
    });
    assert!(matches!(outcome, Err(ArchiveError::UnpacksTooLarge { .. } | ArchiveError::Damaged)), "{outcome:?}");
    assert!(given.len() as u64 <= SMALL.unpacked);
    let long_name = tar_of_kinds(&[("x", EntryType::GNULongName, &large), ("a", EntryType::Regular, "")]);
    assert_eq!(read(&gzip(&long_name)), Err(ArchiveError::Damaged));
}

#[test]
fn an_archive_that_cannot_be_opened_gets_advice() {
    let [mut zipped, tar, compressed] = in_each_format(&[("a", "12345"), ("b", "12345")]);
    for cut in [&zipped[..zipped.len() - 30], &tar[..514], &tar[..1024], &compressed[..compressed.len() - 3]] {
        assert_eq!(read(cut), Err(ArchiveError::Damaged));
    }
    assert_eq!(read(b"Rar!\x1a\x07\x01\0"), Err(ArchiveError::Unsupported { format: "RAR" }));
    assert_eq!(read(b"7z\xbc\xaf\x27\x1c\0"), Err(ArchiveError::Unsupported { format: "7z" }));
    assert_eq!(read(b"print(1)"), Err(ArchiveError::NoArchive));
    // The first member's flags in the directory, and then its method there and in its own header.
    let directory = memchr::memmem::find(&zipped, b"PK\x01\x02").unwrap();
    zipped[directory + 8] ^= 1;
    assert_eq!(read(&zipped), Err(ArchiveError::Encrypted));
    zipped[directory + 8] ^= 1;
    zipped[directory + 10] = 14;
    zipped[8] = 14;
    assert_eq!(read(&zipped), Err(ArchiveError::UnusualCompression));
}

#[test]
fn a_folder_is_packed_alike_each_time_and_no_link_is_followed() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("Ada");
    let files = read(&zip_of(&[("Ada/main.py", "a"), ("Ada/lib/b.py", "b")])).unwrap();
    files.write_into(&folder).unwrap();
    let packed = pack_folder(&folder, SMALL).unwrap();
    assert_eq!(read(&packed).unwrap(), files);
    std::fs::write(folder.join(".DS_Store"), "").unwrap();
    std::fs::File::options()
        .write(true)
        .open(folder.join("main.py"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    assert_eq!(pack_folder(&folder, SMALL).unwrap(), packed);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(parent.path(), folder.join("up")).unwrap();
        assert_eq!(read(&pack_folder(&folder, SMALL).unwrap()), Err(ArchiveError::Link { name: "Ada/up".into() }));
    }
}

#[test]
fn fuzz_archives() {
    let files = [("bot/main.py", "import brain\n"), ("bot\\lib/가.py", "pass\n")];
    let with_pax = [("x", EntryType::XHeader, "16 path=long.py\n"), ("x", EntryType::Regular, "a")];
    let seeds = [&in_each_format(&files)[..], &[tar_of_kinds(&with_pax)]].concat();
    crate::fuzzing::fuzz_bytes(&seeds, |bytes| {
        // Few changes get past a checksum, so the bytes are also tried as a name.
        let named = names::safe_path(&String::from_utf8_lossy(&bytes[..bytes.len().min(40)])).ok().flatten();
        for path in read(bytes).unwrap_or_default().files.into_keys().chain(named) {
            let mut parts = std::path::Path::new(&path).components();
            assert!(parts.all(|part| matches!(part, std::path::Component::Normal(_))), "{path}");
        }
    });
}
