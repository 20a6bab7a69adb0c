//! Checks the Fluent files against the English one, and turns each into a catalog: the plain form
//! that `src/words/catalog.rs` describes and reads. The site's build uses this file too.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use std::path::Path;
use std::{fs, io};
use unic_langid::LanguageIdentifier;

/// Each with the letter that stands for it in a catalog.
const PLURAL_CATEGORIES: [(&str, PluralCategory, char); 6] = [
    ("zero", PluralCategory::ZERO, 'z'),
    ("one", PluralCategory::ONE, 'o'),
    ("two", PluralCategory::TWO, 't'),
    ("few", PluralCategory::FEW, 'f'),
    ("many", PluralCategory::MANY, 'm'),
    ("other", PluralCategory::OTHER, 'x'),
];

/// Stands on both sides of an argument or a condition.
const MARK: char = '\x1f';

#[derive(Debug)]
pub struct Words {
    pub signatures: Vec<Signature>,
    /// English comes first.
    pub catalogs: Vec<Catalog>,
}

#[derive(Debug)]
pub struct Signature {
    pub name: String,
    pub arguments: Vec<Argument>,
}

#[derive(Debug)]
pub struct Argument {
    pub name: String,
    pub rust_type: String,
}

#[derive(Debug)]
pub struct Catalog {
    pub tag: String,
    pub english_name: String,
    /// A line for each signature, and then the plural categories.
    pub text: String,
    /// The messages that the file lacks, for which English stands in.
    pub untranslated: Vec<String>,
}

struct File<'a> {
    english_name: String,
    messages: Vec<Message<&'a str>>,
}

/// The tag and text of each Fluent file in `folder`, with English first.
pub fn read(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            files.push((tag, fs::read_to_string(path)?));
        }
    }
    files.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    Ok(files)
}

/// `files` are language tags with their texts. The first declares the messages and arguments.
pub fn compile(files: &[(String, String)]) -> Result<Words, String> {
    let (tag, text) = files.first().ok_or("there is no language")?;
    let english = File::parse(text).map_err(|why| format!("{tag}.ftl: {why}"))?;
    let catalog = |(tag, text): &(String, String)| {
        let catalog = File::parse(text).and_then(|file| file.catalog(tag, &english));
        catalog.map_err(|why| format!("{tag}.ftl: {why}"))
    };
    let catalogs = files.iter().map(catalog).collect::<Result<_, _>>()?;
    Ok(Words { signatures: english.messages.iter().map(Signature::of).collect(), catalogs })
}

impl Words {
    /// A message with no arguments, in the language of `catalog`.
    pub fn text<'a>(&self, name: &str, catalog: &'a Catalog) -> Option<&'a str> {
        catalog.text.lines().nth(self.signatures.iter().position(|it| it.name == name)?)
    }
}

impl Signature {
    /// Reads the comment line `$goal: Tile, $moves: usize` above a message.
    fn of(message: &Message<&str>) -> Self {
        let lines = message.comment.iter().flat_map(|comment| &comment.content);
        let declarations = lines.filter(|it| it.starts_with('$')).flat_map(|it| it.split(','));
        let arguments = declarations
            .filter_map(|it| it.trim().strip_prefix('$')?.split_once(": "))
            .map(|(name, rust_type)| Argument { name: name.into(), rust_type: rust_type.into() });
        Self { name: message.id.name.into(), arguments: arguments.collect() }
    }
}

impl Argument {
    /// Whether it takes a plural and has its digits grouped. A tile is a name, and does neither.
    pub fn is_number(&self) -> bool {
        ["u8", "u16", "u32", "u64", "usize"].contains(&self.rust_type.as_str())
    }
}

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let resource = parser::parse(text).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            format!("line {}: {}", line + 1, errors[0])
        })?;
        let mut file = Self { english_name: String::new(), messages: Vec::new() };
        for entry in resource.body {
            match entry {
                Entry::Message(message) if file.message(message.id.name).is_some() => {
                    return Err(format!("{} is there twice", message.id.name));
                }
                Entry::Message(message) => file.messages.push(message),
                Entry::Term(term) if term.id.name == "english-name" => {
                    file.english_name = line(&term.value, &[])?;
                }
                _ => {}
            }
        }
        if file.english_name.is_empty() {
            return Err("-english-name is missing".into());
        }
        Ok(file)
    }

    fn message(&self, name: &str) -> Option<&Message<&'a str>> {
        self.messages.iter().find(|message| message.id.name == name)
    }

    fn catalog(self, tag: &str, english: &File) -> Result<Catalog, String> {
        let mut names = self.messages.iter().map(|message| message.id.name);
        if let Some(name) = names.find(|name| english.message(name).is_none()) {
            return Err(format!("{name} is not in en.ftl"));
        }
        let (mut text, mut untranslated) = (String::new(), Vec::new());
        for original in &english.messages {
            let Signature { name, arguments } = Signature::of(original);
            let translated = self.message(&name);
            let pattern = translated.unwrap_or(original).value.as_ref();
            let line = pattern.ok_or("has no text".into()).and_then(|it| line(it, &arguments));
            text += &line.map_err(|why| format!("{name} {why}"))?;
            text.push('\n');
            untranslated.extend(translated.is_none().then_some(name));
        }
        text += &plurals(tag).ok_or("no plural rules are known for that language")?;
        Ok(Catalog { tag: tag.into(), english_name: self.english_name, text, untranslated })
    }
}

/// The plural category of each number below 200. A larger number has that of 100 plus its last two
/// digits, so the game needs no rules of its own.
fn plurals(tag: &str) -> Option<String> {
    let mut language: LanguageIdentifier = tag.parse().ok()?;
    (language.script, language.region) = (None, None);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let letter = |number: u32| {
        let category = rules.select(number).ok()?;
        PLURAL_CATEGORIES.iter().find(|it| it.1 == category).map(|it| it.2)
    };
    (0..200).map(letter).collect()
}

/// A message's line of the catalog.
fn line(pattern: &Pattern<&str>, arguments: &[Argument]) -> Result<String, String> {
    let line = forms(pattern, arguments)?.join("\t");
    let is_used = |index: usize| {
        line.split(MARK).skip(1).step_by(2).any(|it| it.starts_with(&index.to_string()))
    };
    match (0..arguments.len()).find(|&index| !is_used(index)) {
        Some(unused) => Err(format!("does not use ${}", arguments[unused].name)),
        None => Ok(line),
    }
}

/// The whole text for each way through the pattern's selections, in the order to try them.
fn forms(pattern: &Pattern<&str>, arguments: &[Argument]) -> Result<Vec<String>, String> {
    let mut forms = vec![String::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![literal(value)?],
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    vec![literal(&unescape_unicode_to_string(value))?]
                }
                Expression::Inline(inline) => {
                    vec![format!("{MARK}{}{MARK}", argument_index(inline, arguments)?)]
                }
                Expression::Select { selector, variants } => {
                    selection(selector, variants, arguments)?
                }
            },
        };
        let continued = |form: &String| Vec::from_iter(endings.iter().map(|it| form.clone() + it));
        forms = forms.iter().flat_map(continued).collect();
    }
    Ok(forms)
}

fn literal(text: &str) -> Result<String, String> {
    if text.contains(char::is_control) {
        return Err("may hold no line break or tab".into());
    }
    Ok(text.into())
}

/// Chooses a variant by a number's exact value, or by its plural category.
fn selection(
    selector: &InlineExpression<&str>,
    variants: &[Variant<&str>],
    arguments: &[Argument],
) -> Result<Vec<String>, String> {
    let index = argument_index(selector, arguments)?;
    if !arguments[index].is_number() {
        return Err(format!("selects by ${}, which is no number", arguments[index].name));
    }
    let mut variants = Vec::from_iter(variants);
    variants.sort_by_key(|variant| variant.default);
    let mut all = Vec::new();
    for variant in variants {
        let condition = match variant.key {
            VariantKey::NumberLiteral { value } => value.to_owned(),
            VariantKey::Identifier { name } => {
                let category = PLURAL_CATEGORIES.iter().find(|category| category.0 == name);
                let unknown = || format!("has [{name}], which is no number or plural category");
                category.ok_or_else(unknown)?.2.into()
            }
        };
        let condition = if variant.default { "*" } else { &condition };
        let forms = forms(&variant.value, arguments)?;
        all.extend(forms.iter().map(|form| format!("{MARK}{index}{condition}{MARK}{form}")));
    }
    Ok(all)
}

fn argument_index(
    inline: &InlineExpression<&str>,
    arguments: &[Argument],
) -> Result<usize, String> {
    let InlineExpression::VariableReference { id } = inline else {
        return Err("may hold only text, $arguments and selections by number".into());
    };
    match arguments.iter().position(|argument| argument.name == id.name) {
        Some(index @ 0..10) => Ok(index),
        Some(_) => Err("has more than ten arguments".into()),
        None => Err(format!("has no argument ${}", id.name)),
    }
}
