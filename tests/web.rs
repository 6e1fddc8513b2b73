//! `bezzel web`

use std::fs;
use std::path::Path;

use crate::common::Run;

const PAGE: &str = include_str!("../src/cli/bezzel.html");

/// Runs it in `folder`, where no browser is to be found but one that the test has put there.
fn web(flags: &str, folder: &Path) -> Run {
    let mut command = crate::common::command(&format!("web {flags}"));
    command.current_dir(folder).env("PATH", folder);
    command.output().unwrap().into()
}

fn holds_the_page(file: impl AsRef<Path>) -> bool {
    fs::read_to_string(file).unwrap() == PAGE
}

#[test]
fn it_names_its_file_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let first = web("--no-open", folder.path()).answer();
    assert!(first.ends_with("bezzel.html\n") && holds_the_page(first.trim_end()));
    assert_eq!(web("--no-open", folder.path()).answer(), first);

    fs::write(first.trim_end(), "my notes").unwrap();
    let second = web("--no-open", folder.path()).answer();
    assert!(second.ends_with("bezzel-2.html\n") && holds_the_page(second.trim_end()));
    assert_eq!(fs::read_to_string(first.trim_end()).unwrap(), "my notes");
}

#[test]
fn it_writes_where_it_is_told() {
    let folder = tempfile::tempdir().unwrap();
    web("--no-open --output 皇后.html", folder.path()).answer();
    assert!(holds_the_page(folder.path().join("皇后.html")));
    assert!(web("--output -", folder.path()).answer() == PAGE);
    web("--output no/such.html", folder.path()).fails(3, "no/such.html");
}

#[cfg(target_os = "linux")]
#[test]
fn it_opens_a_browser_if_there_is_one() {
    use std::time::{Duration, UNIX_EPOCH};

    let folder = tempfile::tempdir().unwrap();
    let alone = web("", folder.path());
    assert!(alone.err.contains("no browser") && holds_the_page(alone.answer().trim_end()));

    // This browser only touches the file that it is given.
    std::os::unix::fs::symlink("/usr/bin/touch", folder.path().join("xdg-open")).unwrap();
    let page = fs::File::open(folder.path().join("bezzel.html")).unwrap();
    page.set_modified(UNIX_EPOCH).unwrap();
    let is_opened = |_| {
        std::thread::sleep(Duration::from_millis(50));
        page.metadata().unwrap().modified().unwrap() != UNIX_EPOCH
    };
    web("--no-open", folder.path()).answer();
    assert!(!is_opened(0));
    assert!(!web("", folder.path()).err.contains("no browser"));
    assert!((0..100).any(is_opened));
}
