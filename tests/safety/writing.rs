//! `agreement --merged` and `train --out`.

use std::{fs, os::unix::fs::PermissionsExt};

use tempfile::TempDir;

use crate::{
    common::{KILLED, full_at, killed_at, shell},
    folder, printed, read, said,
};

const MERGE: &str = "tidings agreement b.csv c.csv --merged";
const TRAIN: &str = "tidings train events --model agk --out";
const MERGED: &str =
    "pair,stronger,weaker,majority,comment,old,new\np1,2,0,stronger,,x,y\np2,1,1,,,x,z\n";
const MODEL: &str = include_str!("../fixtures/model-v1-cascade.json");
const INPUT: &str = "reads it as input";
const OTHER: &str = "holds something other than";

fn work() -> TempDir {
    let sheet = |name: &str, label: &str| {
        format!(
            "pair,labeller,label,comment,old,new,source,version\np1,{name},stronger,,x,y,,1\np2,{name},{label},,x,z,,1\n"
        )
    };
    folder(&[
        ("a.csv", &sheet("A", "weaker")),
        ("b.csv", &sheet("B", "weaker")),
        ("c.csv", &sheet("C", "stronger")),
        ("all.csv", MERGED),
        ("model.json", MODEL),
    ])
}

/// Every file's name and checksum.
fn contents(folder: &TempDir) -> String {
    printed(&shell(folder, "find . -type f -exec cksum {} + | sort").success())
}

#[track_caller]
fn assert_refused(folder: &TempDir, line: &str, cause: &str) {
    let before = contents(folder);
    let message = said(&shell(folder, line).code(1).stdout(""));
    assert!(
        message.contains(cause) && !message.contains("Trained"),
        "{line}: {message}"
    );
    assert_eq!(contents(folder), before, "{line}");
}

#[test]
fn a_forgotten_output_name_does_not_cost_a_labellers_sheet() {
    assert_refused(
        &work(),
        "tidings agreement --merged a.csv b.csv c.csv",
        OTHER,
    );
}

#[test]
fn a_table_that_only_resembles_the_merged_one_is_kept() {
    let work = work();
    for table in [
        "pair,stronger,weaker\np1,2,0\n",
        &MERGED.replace("1,1,,", "1,1,weaker,"),
        &MERGED.replace("2,0", "x,"),
        &MERGED.replace('\n', ",mine\n"),
        MODEL,
    ] {
        fs::write(work.path().join("all.csv"), table).unwrap();
        assert_refused(&work, &format!("{MERGE} all.csv"), OTHER);
    }
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    let work = work();
    shell(
        &work,
        "ln -s all.csv soft.csv; ln all.csv hard.csv; ln -s . here",
    )
    .success();
    for name in [
        "all.csv",
        "./events/../all.csv",
        "$PWD/here/all.csv",
        "soft.csv",
        "hard.csv",
    ] {
        assert_refused(
            &work,
            &format!("tidings agreement all.csv --merged {name}"),
            INPUT,
        );
    }
    assert_refused(
        &work,
        "tidings agreement - --merged all.csv <all.csv",
        INPUT,
    );
}

#[test]
fn training_writes_no_file_that_is_or_would_be_an_event_or_its_judgments() {
    let work = work();
    shell(
        &work,
        "ln events/skarra-ferry.jsonl hard.json; ln -s events link",
    )
    .success();
    for name in [
        "events/skarra-ferry.jsonl",
        "hard.json",
        "events/new.jsonl",
        "link/skarra-ferry.json",
    ] {
        assert_refused(&work, &format!("{TRAIN} {name}"), INPUT);
    }
    assert_refused(&work, &format!("{TRAIN} a.csv"), OTHER);
    assert_refused(&work, &format!("{TRAIN} events"), "it is a folder");
    assert_refused(
        &work,
        &format!("{TRAIN} nowhere/model.json"),
        "cannot write nowhere/",
    );
}

#[test]
fn a_command_replaces_its_own_earlier_output_or_an_empty_file() {
    let work = work();
    shell(&work, ": >empty.csv; head -c 100 model.json >cut.json").success();
    for name in ["all.csv", "empty.csv", "new.csv", "new.csv"] {
        shell(&work, &format!("{MERGE} {name}")).success();
        assert_eq!(read(&work, name), MERGED);
    }
    for name in [
        "model.json",
        "cut.json",
        "events/mine.json",
        "events/mine.json",
    ] {
        shell(&work, &format!("{TRAIN} {name}")).success();
        assert!(read(&work, name).contains(r#""name":"agk""#), "{name}");
    }
}

#[test]
fn standard_output_pipes_and_descriptors_are_written_to() {
    let work = work();
    for line in [
        "/dev/stdout",
        "/dev/stdout >out; cat out",
        ">(cat) | sort -s -k1.1,1.1",
        "/dev/fd/3 3>>log >/dev/null; cat log",
        "$(mkfifo fifo; echo fifo) >/dev/null & until [ -p fifo ]; do sleep 0.1; done; cat fifo",
    ] {
        let outcome = shell(&work, &format!("{MERGE} {line}")).success();
        assert!(printed(&outcome).contains(MERGED), "{line}");
    }
    shell(&work, &format!("{MERGE} /dev/null")).success();
    assert_refused(&work, &format!("{MERGE} /dev/full"), "No space left");
}

#[test]
fn links_and_permissions_outlast_a_write() {
    let work = work();
    let mode = |name: &str| {
        fs::metadata(work.path().join(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    let links =
        "umask 022; : >all.csv; chmod 640 all.csv; ln -s all.csv old; ln -s ../made.csv events/new";
    shell(
        &work,
        &format!("{links}; {MERGE} old && {MERGE} events/new"),
    )
    .success();
    assert_eq!(
        [read(&work, "all.csv"), read(&work, "made.csv")],
        [MERGED; 2]
    );
    assert_eq!([mode("all.csv"), mode("made.csv")], [0o640, 0o644]);
    shell(&work, "test -L old && test -L events/new").success();
}

#[test]
fn a_full_disk_or_a_kill_during_a_write_leaves_the_old_file_whole() {
    let work = work();
    let train = "tidings train events --model all --out model.json";
    let before = contents(&work);
    let message = said(&shell(&work, &format!("{} {train}", full_at(1))).code(1));
    assert!(
        message.contains("cannot write model.json: File too large"),
        "{message}"
    );
    assert_eq!(contents(&work), before);

    shell(&work, &format!("{} {train}; exit", killed_at(1))).code(KILLED);
    shell(&work, &format!("{} {MERGE} all.csv; exit", killed_at(0))).code(KILLED);
    assert_eq!(
        [read(&work, "model.json"), read(&work, "all.csv")],
        [MODEL, MERGED]
    );
}
