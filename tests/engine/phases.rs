//! What told of a siege, a search or a fire as under way leaves the brief when that is over.

use crate::support::{brief, rows, story, texts};

/// A query; what happened; a report of it going on; a step that does not end it; and its end.
const STORIES: [[&str; 5]; 5] = [
    [
        "brenno hotel",
        "Gunmen stormed a hotel in Brenno on Tuesday and killed four guards, police said.",
        "The attackers are still holding dozens of guests on the top floors of the Brenno hotel, police said.",
        "Two women were released from the Brenno hotel, but the others are still being held, police said.",
        "The siege of the Brenno hotel is over and all the hostages are free, the army said.",
    ],
    [
        "brenno shooting",
        "A gunman killed three people at a market in Brenno on Tuesday, police said.",
        "Police are hunting for the Brenno gunman, who remains at large and is believed to be armed.",
        "Police released a photograph of the car used in the Brenno shooting.",
        "The suspect in the Brenno shooting was captured in a barn, ending the manhunt, police said.",
    ],
    [
        "brenno mine",
        "A tunnel collapsed at the Brenno coal mine on Tuesday, the operator said.",
        "Rescuers are drilling towards the men trapped in the Brenno mine, officials said.",
        "Drilling at the Brenno mine was paused for the night because of gas, officials said.",
        "The rescue at the Brenno mine ended when the last miner was brought to the surface, officials said.",
    ],
    [
        "brenno fire",
        "A fire destroyed a furniture warehouse in Brenno on Tuesday, officials said.",
        "Firefighters are battling to stop the Brenno fire from spreading to nearby homes, officials said.",
        "Crews hope to have the Brenno fire under control by nightfall, officials said.",
        "The Brenno warehouse fire has been put out, the fire service said.",
    ],
    [
        "brenno earthquake",
        "A strong earthquake struck the port city of Brenno early on Tuesday, officials said.",
        "Coastal residents are being told to move to higher ground after the Brenno earthquake, officials said.",
        "The Brenno earthquake cracked the runway of the airport, officials said.",
        "The tsunami warning for Brenno has been lifted and people may go home, officials said.",
    ],
];

fn stands(query: &str, articles: &[&str], line: &str) -> bool {
    let brief = brief(story(query, articles).path(), &[]);
    texts(rows(&brief, "standing")).contains(&line)
}

#[test]
fn a_report_of_a_situation_under_way_leaves_the_brief_at_its_end_and_what_happened_stays() {
    for [query, happened, under_way, _, end] in STORIES {
        assert!(
            stands(query, &[happened, under_way], under_way),
            "{under_way}"
        );
        let standing =
            [happened, under_way, end].map(|line| stands(query, &[happened, under_way, end], line));
        assert_eq!(standing, [true, false, true], "{query}");
    }
}

#[test]
fn a_step_short_of_the_end_or_the_end_of_something_else_leaves_it_standing() {
    for [query, happened, under_way, step, _] in STORIES {
        assert!(
            stands(query, &[happened, under_way, step], under_way),
            "{step}"
        );
    }
    let [query, happened, under_way, ..] = STORIES[2];
    let other = "A fire in a store at the Brenno mine has been put out, the operator said.";
    assert!(stands(query, &[happened, under_way, other], under_way));
}
