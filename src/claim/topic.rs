//! What a sentence is about: finely, to match it with others, and broadly, to show it.

use crate::text::keyed;

keyed! {
    /// `training/guide.md` says what each covers.
    Subject {
        Event = "event",
        Strength = "strength",
        Forecast = "forecast",
        Toll = "toll",
        Victims = "victims",
        Search = "search",
        Damage = "damage",
        Displaced = "displaced",
        Utilities = "utilities",
        Hazard = "hazard",
        Cause = "cause",
        Blame = "blame",
        Suspect = "suspect",
        Claim = "claim",
        Arrest = "arrest",
        Evacuation = "evacuation",
        Warning = "warning",
        Emergency = "emergency",
        Transport = "transport",
        Closure = "closure",
        Aid = "aid",
        Inquiry = "inquiry",
        Fallout = "fallout",
        Reaction = "reaction",
        Market = "market",
        Other = "other",
    }
}

keyed! {
    /// The headings of a brief, in their order.
    Topic {
        Event = "event",
        Casualties = "casualties",
        Rescue = "rescue",
        Damage = "damage",
        Cause = "cause",
        Suspects = "suspects",
        Orders = "orders",
        Response = "response",
        Other = "other",
    }
}

impl Subject {
    pub fn topic(self) -> Topic {
        use Subject::*;
        match self {
            Event | Strength | Forecast => Topic::Event,
            Toll | Victims => Topic::Casualties,
            Search => Topic::Rescue,
            Damage | Displaced | Utilities | Hazard => Topic::Damage,
            Cause | Blame | Inquiry => Topic::Cause,
            Suspect | Claim | Arrest => Topic::Suspects,
            Evacuation | Warning | Emergency | Transport | Closure => Topic::Orders,
            Aid | Fallout | Reaction => Topic::Response,
            Market | Other => Topic::Other,
        }
    }
}

impl Topic {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Event => "What happened",
            Self::Casualties => "Casualties",
            Self::Rescue => "Search and rescue",
            Self::Damage => "Damage and dangers",
            Self::Cause => "Cause and inquiry",
            Self::Suspects => "Suspects",
            Self::Orders => "Orders and closures",
            Self::Response => "Response",
            Self::Other => "Other reports",
        }
    }
}
