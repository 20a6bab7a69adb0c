//! Formats messages with `fluent-bundle`. A catalog is a language's Fluent file after the build has
//! checked it and filled its gaps with English. A native program has every catalog built in; the
//! page fetches only the one in use.

use super::{BUILT_IN, Language, MESSAGES};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use std::convert::Infallible;
use std::sync::OnceLock;
use unic_langid::LanguageIdentifier;

static CATALOGS: [OnceLock<Catalog>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Each of [`MESSAGES`] formatted once, so that those with no arguments can be borrowed.
    texts: Vec<String>,
}

impl Catalog {
    /// `None` if `source` is not Fluent, or lacks a message.
    fn parse(language: Language, source: String) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().ok()?]);
        // Turn off Unicode's direction isolation marks around arguments, since terminals display
        // them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(group_digits));
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        let mut catalog = Self { bundle, texts: Vec::new() };
        catalog.texts =
            MESSAGES.iter().map(|it| catalog.format(it, None)).collect::<Option<_>>()?;
        Some(catalog)
    }

    fn format(&self, name: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(name)?.value()?;
        Some(self.bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
    }
}

impl Language {
    /// Installs this language's catalog. Returns false if it is damaged or incomplete.
    pub fn load(self, source: String) -> bool {
        let catalog = Catalog::parse(self, source);
        catalog.map(|catalog| CATALOGS[self as usize].get_or_init(|| catalog)).is_some()
    }

    pub fn is_loaded(self) -> bool {
        !BUILT_IN.is_empty() || self.catalog().is_some()
    }

    /// This language if it is loaded, or else one that is.
    pub fn or_loaded(self) -> Self {
        [self].iter().chain(Self::ALL).copied().find(|it| it.is_loaded()).unwrap_or(self)
    }

    fn catalog(self) -> Option<&'static Catalog> {
        let catalog = &CATALOGS[self as usize];
        let Some(&source) = BUILT_IN.get(self as usize) else { return catalog.get() };
        let parse = || Catalog::parse(self, source.into()).expect("the build has checked it");
        Some(catalog.get_or_init(parse))
    }

    pub(super) fn plain_message(self, index: usize) -> &'static str {
        self.catalog().map_or("", |catalog| &catalog.texts[index])
    }

    pub(super) fn format_message(self, index: usize, arguments: &FluentArgs) -> String {
        self.catalog()
            .and_then(|it| it.format(MESSAGES[index], Some(arguments)))
            .unwrap_or_default()
    }
}

fn group_digits(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memoizer.with_try_get((), |language: &Language| language.number(number.value as u64)).ok()
}

/// The memoizer is how a bundle tells its number formatter which language it is for.
impl Memoizable for Language {
    type Args = ();
    type Error = Infallible;

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self::of_locale(&tag.to_string()))
    }
}
