//! A stored model means what it meant, whatever the order of its inputs.

use serde_json::{Value, json};

use super::{Model, Predictor};

/// It names no inputs.
const VERSION_ONE: &str = include_str!("../../tests/fixtures/model-v1-lexical.json");

/// That model as it is saved today, and then edited.
fn edited(edit: impl FnOnce(&mut Value)) -> Result<Model, String> {
    let mut file: Value =
        serde_json::from_str(&Model::from_json(VERSION_ONE).unwrap().to_json()).unwrap();
    edit(&mut file["predictor"]["lexical"]);
    Model::from_json(&file.to_string()).map_err(|error| error.to_string())
}

/// Changes every list that runs along the sentence's signals.
fn along_signals(model: &mut Value, edit: impl Fn(&mut Vec<Value>)) {
    for list in [
        "inputs/sentence",
        "salience/means",
        "salience/weights",
        "chance/means",
        "chance/weights",
    ] {
        edit(
            model
                .pointer_mut(&format!("/{list}"))
                .unwrap()
                .as_array_mut()
                .unwrap(),
        );
    }
}

#[test]
fn weights_follow_their_names() {
    let shuffled = edited(|model| {
        along_signals(model, |list| list.swap(0, 18));
        model["inputs"]["bonuses"].as_array_mut().unwrap().reverse();
        model["bonuses"].as_array_mut().unwrap().reverse();
    });
    assert!(shuffled == Ok(Model::from_json(VERSION_ONE).unwrap()));
}

#[test]
fn an_input_that_a_model_never_saw_has_no_weight_and_an_unknown_one_is_refused() {
    let older = edited(|model| along_signals(model, |list| drop(list.remove(3)))).unwrap();
    assert!(
        matches!(older.predictor(), Predictor::Lexical(model) if model.chance.weights[3] == [0.0; _] && model.chance.weights[4] != [0.0; _])
    );
    let refusal = edited(|model| model["inputs"]["word"][0] = json!("rhyme")).unwrap_err();
    assert!(refusal.contains("\"rhyme\" is unknown"), "{refusal}");
}
