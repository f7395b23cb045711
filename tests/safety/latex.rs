//! A paper brings in nothing from outside its folder.

use tempfile::TempDir;

use crate::{
    common::{folder, shell},
    printed, said,
};

/// Two versions of a paper that has these inputs, beside a secret to which `link` and `out` lead.
fn paper(inputs: &str) -> TempDir {
    let folder = folder(&[
        ("secret.tex", "The password is swordfish."),
        ("all/p/secret.tex", "It is swordfish."),
    ]);
    let inputs = inputs.replace("ROOT", &folder.path().display().to_string());
    for version in ["v1", "v2"] {
        let main = format!(
            r"\begin{{document}}Tides rise in {version}. \input{{sec/../own}} {inputs} \end{{document}}"
        );
        let line = format!(
            "mkdir -p all/p/{version}/sec; cd all/p/{version}; echo '{main}' >main.tex; echo 'Moons pull.' >own.tex
            ln -s ../secret.tex link.tex; mkdir -p ../../../far; cp ../../../secret.tex ../../../far; ln -s ../../../far out"
        );
        shell(&folder, &line).success();
    }
    folder
}

#[test]
fn an_input_from_outside_the_folder_is_left_out_and_named() {
    for input in [
        r"\input{../secret}",
        r"\include{sec/../../secret.tex}",
        r"\input ../secret",
        r"\subfile{ROOT/secret}",
        r"\import{../}{secret}",
        r"\input{link}",
        r"\input{out/secret}",
    ] {
        let paper = paper(input);
        for line in [
            "tidings revise all/p/v1/main.tex all/p/v2/main.tex",
            "cd all/p/v1; tidings revise main.tex ../v2/main.tex",
            "tidings revise all/p/v1 all/p/v2",
        ] {
            let outcome = shell(&paper, line).success();
            let (text, notes) = (printed(&outcome), said(&outcome));
            assert!(
                text.contains("Moons pull.") && !text.contains("swordfish"),
                "{input}, {line}: {text}"
            );
            assert!(
                notes.contains("outside the paper's folder"),
                "{input}, {line}: {notes}"
            );
        }
    }
}

#[test]
fn a_paper_in_a_collection_is_kept_to_its_own_folder_too() {
    let changes = |input| shell(paper(input), "tidings changes all").success();
    let linked = changes(r"\input{link} \input{out/secret}");
    assert_eq!(printed(&linked), printed(&changes("")));
    assert!(said(&linked).contains("link.tex is a link that leads outside"));
}

#[test]
fn a_link_within_the_folder_is_followed() {
    let paper = paper(r"\input{near}");
    let line = "cd all/p/v1; echo 'Seas follow.' >sec/a.tex; ln -s sec/a.tex near.tex; tidings revise main.tex main.tex";
    assert!(printed(&shell(&paper, line).success().stderr("")).contains("Seas follow."));
}
