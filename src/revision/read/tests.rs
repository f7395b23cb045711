use proptest::prelude::*;

use super::*;

fn read(files: &[(&str, &str)]) -> Version {
    let files: Vec<_> = files
        .iter()
        .map(|&(name, text)| TextFile {
            name: name.into(),
            text: text.into(),
        })
        .collect();
    let version = Version::read(&files).unwrap();
    crate::revision::Comparison::new(version.clone(), version, Default::default()).old
}

fn outline(version: &Version) -> Vec<(&str, Part, usize)> {
    version
        .sections
        .iter()
        .map(|section| {
            (
                section.title.as_str(),
                section.part,
                section.sentences.len(),
            )
        })
        .collect()
}

#[test]
fn latex_is_read_through_its_inputs_with_maths_as_a_placeholder() {
    let main = r"\documentclass{article}\title{Tides}
\begin{document}\maketitle
\begin{abstract}We bound $h(t)$ by 5\%. % not yet proved
\end{abstract}
\section{Introduction}\label{s:intro}
\input{parts/intro}
% \input{unused}
\section*{Concluding remarks}
It holds that
\begin{align*} h &\le 1. \end{align*}
Tides are \emph{small}.
\begin{figure}\caption{A tide.}\end{figure}
\end{document}";
    let intro = "Tides rise~\\citep[p.~2]{a}\\footnote{And fall.} twice\n% aside\na day.\n\\subsection{Scope}\nSee eq.~\\eqref{e:1}.";
    let version = read(&[("p/parts/intro.tex", intro), ("p/main.tex", main)]);
    assert_eq!(
        version.sentences,
        [
            "We bound [MATH] by 5%.",
            "Tides rise [CITATION] twice a day.",
            "And fall.",
            "See eq. [REF].",
            "It holds that [MATH].",
            "Tides are small."
        ]
    );
    assert_eq!(
        outline(&version),
        [
            ("Abstract", Part::Abstract, 1),
            ("Introduction", Part::Introduction, 3),
            ("Concluding remarks", Part::Conclusion, 2)
        ]
    );
    assert!(version.warnings.is_empty());
}

#[test]
fn a_missing_or_circular_input_is_named_and_the_rest_is_read() {
    let version = read(&[(
        "main.tex",
        r"\begin{document}Tides rise. \input{gone}\input{main}\end{document}",
    )]);
    assert_eq!(version.sentences, ["Tides rise."]);
    assert!(version.warnings[0].contains("gone") && version.warnings[1].contains("main"));
}

#[test]
fn markdown_titles_guide_the_sections_but_are_not_text() {
    let version = read(&[(
        "a.md",
        "# Tides\n\n## Abstract\nWe *bound* $h$.\n\n## Method\n- Measure [it](x).\n\n```\ncode\n```\n### Detail\nTwice\na day.",
    )]);
    assert_eq!(
        version.sentences,
        ["We bound [MATH].", "Measure it.", "Twice a day."]
    );
    assert_eq!(
        outline(&version),
        [("Abstract", Part::Abstract, 1), ("Method", Part::Middle, 2)]
    );
}

#[test]
fn plain_text_is_unwrapped_and_its_titles_are_found() {
    let version = read(&[(
        "",
        "1 Introduction\r\nTides rise twice\r\na day. They fall.\r\n\r\n2. Conclusion\r\n29 Dead in Brenno",
    )]);
    assert_eq!(
        version.sentences,
        ["Tides rise twice a day.", "They fall.", "29 Dead in Brenno"]
    );
    assert_eq!(
        outline(&version),
        [
            ("1 Introduction", Part::Introduction, 2),
            ("2. Conclusion", Part::Conclusion, 1)
        ]
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn sections_cover_the_sentences_of_any_jumble_of_latex(
        text in r"(\\|\\section|\\begin|\\end|\\input|\\verb|\\'|\\footnote|\{|\}|\[|\]|\$|%|é|abstract|align|a|It rose\. |\n){0,30}"
    ) {
        let version = read(&[("a.tex", &text)]);
        let covered = version.sections.iter().flat_map(|section| section.sentences.clone());
        prop_assert!(covered.eq(0..version.sentences.len()));
    }
}
