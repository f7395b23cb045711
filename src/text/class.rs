//! The classes of word and phrase that rules may ask about. Each language's `words.txt` fills and
//! explains them, but for the shapes, which a token has by how it is written.

macro_rules! classes {
    (shapes: $($shape:ident)*; lists: $($list:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = "some shapes are named only in the word lists")]
        pub(crate) enum Class { $($shape,)* $($list,)* }

        pub(super) const SHAPES: &[&str] = &[$(stringify!($shape)),*];
        pub(super) const LISTS: &[&str] = &[$(stringify!($list)),*];
    };
}

classes! {
    shapes: Word Letter Capital Small Shouted Joined Quoted End
        Digits Day Year;
    lists: Stop CommonNumber Temporal PastTense
        Clitic And Of The From Since When Comma Colon Hyphen Passive Negator
        Spelled Multiplier Fraction Vague Numeral Several Uncounted NoneOf ParentOf Nobody Currency Unit Scale
        Month MaybeMonth LeadsToAMonth MonthAndDay DayAndMonth Weekday AnyWeekday NamedDay
        DatedByYear Span Last Ago ThatYear Earlier Anniversary Record LeavesTheToll RefersBack
        Dead Injured Missing Kills Injures Murdered BodiesOf Bodies TollWord CasualtyWord Lives Losing NotADeath Sentencing
        AndTheRest OneMore YearsOld AgeAside OrMore Guessing EndsThePoint Yet Unverified
        OfTheDead OfTheInjured Tally TallyOf MovingToll ToALevel Befalling
        Anyone Nationality NotACount Animals NotPeople Another More NotAGroup GoesOn EndsAGroup
        BeforeACount NotBeforeACount TotalOf PutToDeath Almost Linking Object
        OpensAnAside Including OpensAPlace OpensAClause AfterAPlace Relative OfAThing Likening Bracket OfSeveral EndsASubject WithinASubject AndThen Aged InARange Collective Kin
        SomeOf Whose AllBut OfThem OfThemDead FoundDead MovesOn NoEvent Pause Leaving
        LaterDeath Fatally DiesAlone BeforeASubject Determiner Individual Pair Belonging InTheirYears AndOthers OfOne AfterAnObject
        Further Extra Severity NameAndAge Ordinal NoneKnown Describing Disowning NoCause CauseFound Survived RisenFrom TwoRoles Dash Casualties RoadToll TheEvent InAll Both Between SpansARange QualifiedNone SomeDead SomeHurt Aggregate AfterAnother Alleging Caveat Relayed InPart
        AtLeast Approximate About EndsABound EndsADoubt Doubting Forecasting WillDie Lowering Restating TheLast Previous Remaining
        OfCasualties PartsAClause EndsAnObject Spared OpensASubject ImpliesACount OrdinalEnding Everyone AccountedFor Excepting PersonOf Person Befallen AfterAFate BodyOf Recovered Aboard Carrying AllLost Sought Found NoWord Denying Verdict Killers Lumped Turn Service Apart OtherStories Amongst Freed Locality Partisan Asserting According Contrasting Rising Upward Anew
        Landfall Made Responsibility Claimed Emergency Declared Tsunami Lifted Inquiry Concluded
        Category Strengthened MilestoneWord NotAReport EndsAClause Arrested NoArrest ClaimMade NoClaim
        Saying Reporting Unnamed AccordingTo SourceSays Claiming Suspecting
        Traded Filler Distinguishing LeadsToAPlace NewsWord
        Slug Speaker State WithinAPlace SetIn
        Unfinished EndsInInitials WholeInitials Subordinating EndsAtAClock
        Starter NeverStarts Opener AfterAQuotation Caption Indefinite Personal
        LeadsOn EndsASentence Meridiem CompletesATime TimeWord ClosingVerb RunsOn
        Pointer LacksASubject Definition LastUpdated SectionTitle Appendix Reference Comparing Likely
        Auxiliary Progressive NotBeforeAVerb Narrating Depicting Gainsaying Ending MayEnd Ongoing Resuming Seeking Pausing NotYet Aftershock Tremor Prospect PlainlyUntrue PlainlyOver OnlyEnglish Elided BeforeAnOrdinal
}

/// A set of classes by their numbers. A language's own lists are numbered after [`Class`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Classes([u64; 5]);

impl Classes {
    pub(super) fn add(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub(super) fn set(&mut self, class: Class, holds: bool) {
        let (part, bit) = (&mut self.0[class as usize / 64], class as usize % 64);
        *part = (*part & !(1 << bit)) | (u64::from(holds) << bit);
    }

    #[inline]
    pub fn has(&self, class: Class) -> bool {
        (self.0[class as usize / 64] >> (class as usize % 64)) & 1 == 1
    }

    pub(super) fn keep_shapes(&mut self) {
        self.0[0] &= (1 << SHAPES.len()) - 1;
        self.0[1..].fill(0);
    }

    pub(super) fn join(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|part| self.0[part] | other.0[part]);
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        (0..self.0.len()).fold(0, |met, part| met | (self.0[part] & other.0[part])) != 0
    }
}
