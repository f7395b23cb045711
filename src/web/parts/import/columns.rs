//! The column picker: a role for each column, over the file's first rows.

use yew::prelude::*;

use crate::{
    stream::{Columns, Preview, Role},
    web::base::Choice,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub preview: Preview,
    /// What the user chose before.
    pub earlier: Columns,
    pub onsubmit: Callback<Columns>,
}

#[component]
pub(super) fn ColumnPicker(
    Props {
        preview,
        earlier,
        onsubmit,
    }: &Props,
) -> Html {
    let chosen = use_state(|| preview.proposed.clone());
    let field = |role: Role| {
        let names = preview
            .columns
            .iter()
            .map(|name| (name.clone(), name.clone().into()));
        let choices: Vec<_> = [(String::new(), AttrValue::from("None"))]
            .into_iter()
            .chain(names)
            .collect();
        let value = chosen.get(&role).cloned().unwrap_or_default();
        let chosen = chosen.clone();
        let onchange = move |name| chosen.set(assign(&chosen, role, name));
        html! {
            <label class="field">{label(role)}<Choice<String> label={label(role)} {choices} {value} {onchange}/></label>
        }
    };
    let has = |role| chosen.get(&role).is_some_and(|name| !name.is_empty());
    let complete = has(Role::Time) && (has(Role::Title) || has(Role::Text));
    let mut answer = earlier.clone();
    answer.retain(|_, name| name.is_empty());
    answer.extend((*chosen).clone());
    html! {
        <div class="stack column-picker">
            <div class="roles">{for Role::ALL.map(field)}</div>
            {table(preview, &chosen)}
            <div class="row">
                <button class="primary" disabled={!complete} onclick={onsubmit.reform(move |_| answer.clone())}>
                    {"Read with these columns"}
                </button>
                if !complete { <span class="muted small">{"Choose the time, and a title or a text."}</span> }
            </div>
        </div>
    }
}

fn table(preview: &Preview, chosen: &Columns) -> Html {
    let role = |column: &String| {
        chosen
            .iter()
            .find(|(_, name)| *name == column)
            .map(|(role, _)| *role)
    };
    let class = |column| classes!(role(column).map(|_| "chosen"));
    html! {
        <div class="scroll-x preview" role="region" aria-label="The first rows" tabindex="0">
            <table>
                <thead>
                    <tr>
                        for column in &preview.columns {
                            <th scope="col" class={class(column)}>
                                {column}
                                if let Some(role) = role(column) { <span class="badge">{label(role)}</span> }
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in &preview.rows {
                        <tr>
                            for (column, value) in preview.columns.iter().zip(row) { <td class={class(column)}>{value}</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Gives a column a role, and takes from it any other that it had.
fn assign(chosen: &Columns, role: Role, column: String) -> Columns {
    let mut chosen = chosen.clone();
    chosen
        .values_mut()
        .filter(|name| **name == column)
        .for_each(String::clear);
    chosen.insert(role, column);
    chosen
}

pub(super) fn label(role: Role) -> &'static str {
    match role {
        Role::Time => "Time",
        Role::Title => "Title",
        Role::Text => "Text",
        Role::Source => "Source",
        Role::Url => "Address",
        Role::Id => "Id",
        Role::Hour => "Hour of day",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_has_one_role_at_a_time() {
        let chosen = assign(
            &[(Role::Text, "Was".to_owned())].into(),
            Role::Title,
            "Was".to_owned(),
        );
        assert_eq!(
            chosen,
            [(Role::Text, String::new()), (Role::Title, "Was".to_owned())].into()
        );
    }
}
