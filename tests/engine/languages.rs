//! Streams that are not in English, through the built command line.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::{folder, shared_data, tidings};

fn printed(command: &str, stream: &Path, flags: &[&str]) -> (Vec<Value>, String) {
    let outcome = tidings()
        .arg(command)
        .arg(stream)
        .args(flags)
        .assert()
        .success();
    let output = outcome.get_output();
    let values = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (
        values.flatten().collect(),
        String::from_utf8_lossy(&output.stderr).into_owned(),
    )
}

/// A stream with a document every hour.
fn stream(query: &str, texts: &[&str]) -> tempfile::TempDir {
    let line = |(hour, text)| {
        json!({"id": hour, "time": format!("2031-03-11T{hour:02}:00:00Z"), "text": text})
            .to_string()
    };
    let lines = [json!({"event": {"queries": [query]}}).to_string()]
        .into_iter()
        .chain(texts.iter().enumerate().map(line));
    folder(&[("s.jsonl", &Vec::from_iter(lines).join("\n"))])
}

const MIXED: [&str; 6] = [
    "An explosion at a chemical plant in Port Kessel killed at least four people on Tuesday, firefighters said.",
    "Las autoridades ordenaron la evacuación de unos 12.000 vecinos tras la explosión de Port Kessel.",
    "Le bilan de l'explosion de Port Kessel s'est alourdi à onze morts, a annoncé la préfecture.",
    "Bei der Explosion in Port Kessel sind nach Angaben der Polizei dreiundzwanzig Menschen ums Leben gekommen.",
    "Sobe para 31 o número de mortos na explosão de Port Kessel, informou a polícia.",
    "Police have closed the A7 motorway in both directions because of smoke from the Port Kessel explosion.",
];

#[test]
fn a_mixed_stream_has_updates_in_every_language_and_one_toll() {
    let here = stream("port kessel explosion", &MIXED);
    let (updates, report) = printed("run", here.path(), &[]);
    assert_eq!(
        Vec::from_iter(updates.iter().map(|update| &update["text"])),
        MIXED
    );
    assert!(
        report.contains("English (2 documents)") && report.contains("German (1 document)"),
        "{report}"
    );
    let (counts, _) = printed("tolls", here.path(), &[]);
    let running = counts.iter().filter(|count| count["role"] == "running");
    assert_eq!(
        Vec::from_iter(running.map(|count| &count["count"])),
        [4, 11, 23, 31]
    );
}

#[test]
fn a_language_that_is_not_read_has_a_feed_and_no_toll_and_says_so() {
    let italian = [
        "Una forte esplosione ha distrutto questa mattina un impianto chimico a Port Kessel, e secondo i vigili del fuoco ci sono almeno 4 morti.",
        "Dopo la forte esplosione a Port Kessel le autorità hanno ordinato lo sgombero di tutti gli abitanti che vivono vicino allo stabilimento.",
        "Una forte esplosione ha distrutto questa mattina un impianto chimico a Port Kessel: secondo i vigili del fuoco ci sono almeno 4 morti.",
    ];
    let japanese = [
        "ポートケッセルの化学工場で火曜日の朝に大きな爆発があり、少なくとも四人が死亡しました。",
        "当局は爆発を受けて、ポートケッセルの周辺に住む住民およそ一万二千人に避難を命じました。",
        "ポートケッセルの化学工場で火曜日の朝に大きな爆発があり、少なくとも四人が死亡した。",
    ];
    for (name, query, texts) in [
        ("Italian", "esplosione kessel", italian),
        ("Japanese", "ポートケッセル", japanese),
    ] {
        let here = stream(query, &texts);
        let (updates, report) = printed("run", here.path(), &[]);
        assert_eq!(
            Vec::from_iter(updates.iter().map(|update| &update["text"])),
            texts[..2]
        );
        assert!(report.contains(&format!("In {name}, no toll")), "{report}");
        assert!(printed("tolls", here.path(), &[]).0.is_empty());
    }
}

#[test]
fn the_user_has_the_last_word_on_the_language() {
    let here = stream("port kessel", &MIXED);
    assert!(
        printed("tolls", here.path(), &["--language", "dutch"])
            .0
            .is_empty()
    );
    assert!(
        printed("run", here.path(), &["--language", "ES"])
            .1
            .contains("Read as Spanish (6 documents).")
    );
    let refused = tidings()
        .arg("run")
        .arg(here.path())
        .args(["--language", "elvish"])
        .assert()
        .failure();
    assert!(
        String::from_utf8_lossy(&refused.get_output().stderr).contains("\"elvish\" is no language")
    );
}

#[test]
fn each_language_cuts_its_own_sentences() {
    for (code, sentences) in [
        (
            "es",
            [
                "El Sr. Ruiz llegó a EE. UU. el lunes.",
                "¿Cuántos murieron?",
                "Nadie lo sabe.",
            ],
        ),
        (
            "fr",
            [
                "« Tout a brûlé. Il ne reste rien. »",
                "M. Roux a parlé.",
                "Le port est fermé.",
            ],
        ),
        (
            "pt",
            [
                "O Dr. Lima falou às 9h.",
                "O barco afundou no mar.",
                "Há dois feridos.",
            ],
        ),
        (
            "de",
            [
                "Am 3. Tag kam Dr. Roth.",
                "„Alles brennt. Wir gehen“, sagte er.",
                "Seit 14. Mai ruht der Verkehr.",
            ],
        ),
    ] {
        let here = stream("x", &[&sentences.join(" ")]);
        assert_eq!(
            printed("inspect", here.path(), &["--language", code]).0[0]["sentences"],
            json!(sentences)
        );
    }
}

#[test]
fn the_spanish_demo_ends_on_its_toll_and_withdraws_its_rumour() {
    let demo =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("www/demos-es/riada-de-torrealmarejo.jsonl");
    let brief = printed("brief", &demo, &["--format", "json"]).0.remove(0);
    assert_eq!(
        [
            &brief["tolls"]["dead"]["count"],
            &brief["tolls"]["injured"]["count"]
        ],
        [15, 63]
    );
    assert!(
        brief["replaced"]
            .as_array()
            .is_some_and(|rows| rows.iter().any(|row| row["how"] == "denied")),
        "{brief}"
    );
}

#[test]
fn french_and_portuguese_news_keep_their_quality() {
    let Some(data) = shared_data() else { return };
    for (code, floor, most) in [("fr", 0.42, 35.0), ("pt", 0.40, 6.0)] {
        let flags = [
            "--model",
            "facts",
            "--candidates",
            "first-ten",
            "--joint-queries",
            "--format",
            "json",
        ];
        let table = printed("experiment", &data.join("languages").join(code), &flags)
            .0
            .remove(0);
        let mean = |key: &str| {
            table["tables"][0]["rows"][0]["means"][key]
                .as_f64()
                .unwrap()
        };
        assert!(
            mean("f1") >= floor && mean("updates") <= most,
            "{code}: {} with {}",
            mean("f1"),
            mean("updates")
        );
    }
}
