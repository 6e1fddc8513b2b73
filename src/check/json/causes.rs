//! What may have caused a wrong answer.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Queens, say_each};
use crate::check::{Cause, Diagnosis, Mistake, Symptom};
use crate::words::{Message, Voice};

#[derive(Serialize)]
pub(crate) struct Causes {
    likely: Vec<Value>,
    advice: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<Value>,
}

fn cause_object(cause: &Cause) -> Value {
    let symptom = cause.symptom.as_ref();
    let board = symptom.and_then(Symptom::board);
    json!({
        "mistakes": [cause.mistake.name()],
        "smallest_size": symptom.map(Symptom::size),
        "symptom": symptom.map(Symptom::name),
        "first_board": board.map(Queens),
    })
}

impl Causes {
    pub(crate) fn new(diagnosis: &Diagnosis, advice: &[Message], voice: Voice) -> Causes {
        let mistake = |it: Mistake| json!({"name": it.name(), "text": voice.say(&it.message())});
        let causes = Vec::from_iter(diagnosis.causes.iter().map(cause_object));
        let sureness = diagnosis.sureness.name();
        Causes {
            likely: diagnosis.mistakes().into_iter().map(mistake).collect(),
            advice: say_each(advice, voice),
            diagnosis: diagnosis
                .fit
                .map(|fit| json!({"fit": fit.name(), "sureness": sureness, "causes": causes})),
        }
    }
}
