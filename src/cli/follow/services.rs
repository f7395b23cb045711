//! The flags that name services, and what they come to.

use anyhow::Context;

use super::client::{Client, now};
use crate::{
    cli::output,
    follow::{
        Address, Origin, Poller, Reached, Subscription, gdelt, posts,
        wikipedia::{self, Credit},
    },
    stream::{Event, ReadOptions},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Services")]
pub(super) struct Services {
    /// Search GDELT for headlines, in its own syntax, from --onset or else from a day ago
    #[arg(long, value_name = "QUERY")]
    gdelt: Option<String>,
    /// Take the queries and the target from the Wikipedia article that best matches this name
    #[arg(long, value_name = "NAME")]
    wikipedia: Option<String>,
    /// Take the article as it stood ten days after --onset
    #[arg(long, requires_all = ["wikipedia", "onset"])]
    after_ten_days: bool,
    /// Follow the edits to the Wikipedia article of this title, from --onset or else from ten days ago
    #[arg(long, value_name = "TITLE")]
    wikipedia_history: Option<String>,
    /// Follow a hashtag on Mastodon, from --onset or else from a day ago
    #[arg(long, value_name = "HASHTAG")]
    mastodon: Option<String>,
    /// Follow an account on Bluesky in the same way; may be repeated
    #[arg(long, value_name = "HANDLE")]
    bluesky: Vec<String>,
    /// Your email or web address. Wikipedia alone is sent it, and then allows more calls
    #[arg(
        long,
        value_name = "ADDRESS",
        env = "TIDINGS_CONTACT",
        hide_env_values = true
    )]
    pub contact: Option<String>,
    /// The address of GDELT's DOC 2.0 API
    #[arg(long, value_name = "URL", default_value = gdelt::API)]
    gdelt_api: String,
    /// The address of a Wikipedia's Action API
    #[arg(long, value_name = "URL", default_value = wikipedia::API)]
    wikipedia_api: String,
    /// The address of a Mastodon server
    #[arg(long, value_name = "URL", default_value = posts::MASTODON)]
    mastodon_api: String,
    /// The address of Bluesky's public API
    #[arg(long, value_name = "URL", default_value = posts::BLUESKY)]
    bluesky_api: String,
}

impl Services {
    /// Adds an article's titles to the queries, and makes its text the target.
    pub fn consult_wikipedia(
        &self,
        client: &Client,
        options: &mut ReadOptions,
    ) -> anyhow::Result<Option<Credit>> {
        let Some(name) = &self.wikipedia else {
            return Ok(None);
        };
        let api: Address = self.wikipedia_api.parse()?;
        let onset = options.onset.filter(|_| self.after_ten_days);
        let article = client.article(&api, name, onset.map(wikipedia::ten_days_after));
        let article = article.with_context(|| format!("Wikipedia at {}", api.host()))?;
        if self.wikipedia_history.is_some() {
            output::note("The article is not made the target, as Wikipedia is also a source.");
        } else {
            output::note(&article.credit);
            options.target = Some(wikipedia::prose(&article.html));
        }
        output::note(format_args!("Queries: {}.", article.queries.join("; ")));
        options.queries.extend(article.queries);
        Ok(Some(article.credit))
    }

    /// Adds each service that was named.
    pub fn add_to(
        &self,
        poller: &mut Poller,
        event: &Event,
        reached: &Reached,
    ) -> anyhow::Result<()> {
        if let Some(query) = &self.gdelt {
            let search = gdelt::Search::during(event, query.clone(), now());
            poller.search(self.gdelt_api.parse()?, search, reached);
        }
        for (service, api, names) in [
            (
                Origin::Wikipedia,
                &self.wikipedia_api,
                self.wikipedia_history.as_slice(),
            ),
            (
                Origin::Mastodon,
                &self.mastodon_api,
                self.mastodon.as_slice(),
            ),
            (Origin::Bluesky, &self.bluesky_api, &self.bluesky),
        ] {
            for name in names {
                let subscription = Subscription::new(service, api, name, event.onset, now());
                poller.subscribe(api.parse()?, &subscription, reached);
            }
        }
        Ok(())
    }
}
