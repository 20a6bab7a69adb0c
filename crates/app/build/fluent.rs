//! Turns Fluent files into Rust: an enum of their languages, with a method for each message.
//! Nothing is parsed when the game runs, and a missing message or argument fails the build.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use std::collections::BTreeSet;
use unic_langid::LanguageIdentifier;

/// Each with the digit that stands for it in the generated code.
const PLURAL_CATEGORIES: [(&str, PluralCategory, char); 6] = [
    ("zero", PluralCategory::ZERO, '0'),
    ("one", PluralCategory::ONE, '1'),
    ("two", PluralCategory::TWO, '2'),
    ("few", PluralCategory::FEW, '3'),
    ("many", PluralCategory::MANY, '4'),
    ("other", PluralCategory::OTHER, '5'),
];

struct Translation<'a> {
    tag: &'a str,
    /// The language's name in English, which names its variant of the enum.
    variant: String,
    messages: Vec<Message<&'a str>>,
}

/// A name and a Rust type.
type Argument<'a> = (&'a str, &'a str);

/// `files` are language tags with their texts. The first declares the messages and arguments.
pub fn compile(files: &[(String, String)]) -> Result<String, String> {
    let translations: Vec<_> = files
        .iter()
        .map(|(tag, text)| Translation::parse(tag, text).map_err(|why| format!("{tag}.ftl: {why}")))
        .collect::<Result<_, _>>()?;
    let source = translations.first().ok_or("there is no language")?;
    for translation in &translations {
        let mut names = translation.messages.iter().map(|message| message.id.name);
        if let Some(name) = names.find(|name| source.message(name).is_none()) {
            return Err(format!("{}.ftl: {name} is not in {}.ftl", translation.tag, source.tag));
        }
    }
    let methods = source.messages.iter().map(|message| method(message, &translations));
    let methods: String = methods.collect::<Result<_, _>>()?;
    let each = |line: fn(&str, &str) -> String| -> String {
        translations.iter().map(|it| line(&it.variant, it.tag)).collect()
    };
    let variants = each(|variant, tag| format!("#[serde(rename = {tag:?})] {variant},\n"));
    let all = each(|variant, _| format!("Self::{variant}, "));
    let tags = each(|variant, tag| format!("Self::{variant} => {tag:?}, "));
    let plurals = translations
        .iter()
        .map(|it| Ok(format!("Self::{} => b{:?}, ", it.variant, plurals(it.tag)?)));
    let plurals: String = plurals.collect::<Result<_, String>>()?;
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {{\n{variants}}}
impl Language {{
pub const ALL: &[Self] = &[{all}];
/// As HTML's `lang` wants it.
pub fn tag(self) -> &'static str {{ match self {{ {tags}}} }}
fn plurals(self) -> &'static [u8; 200] {{ match self {{ {plurals}}} }}
{methods}}}\n"
    ))
}

impl<'a> Translation<'a> {
    fn parse(tag: &'a str, text: &'a str) -> Result<Self, String> {
        let resource = parser::parse(text).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            format!("line {}: {}", line + 1, errors[0])
        })?;
        let mut translation = Self { tag, variant: String::new(), messages: Vec::new() };
        for entry in resource.body {
            match entry {
                Entry::Message(message) if translation.message(message.id.name).is_some() => {
                    return Err(format!("{} is there twice", message.id.name));
                }
                Entry::Message(message) => translation.messages.push(message),
                Entry::Term(term) if term.id.name == "english-name" => {
                    translation.variant = plain_text(&term.value).unwrap_or_default();
                    translation.variant.retain(char::is_alphabetic);
                }
                _ => {}
            }
        }
        if translation.variant.is_empty() {
            return Err("-english-name is missing".into());
        }
        Ok(translation)
    }

    fn message(&self, name: &str) -> Option<&Message<&'a str>> {
        self.messages.iter().find(|message| message.id.name == name)
    }

    /// The arm of a `match` that gives this language's text for a message.
    fn arm(&self, name: &str, arguments: &[Argument]) -> Result<String, String> {
        let pattern = self.message(name).and_then(|message| message.value.as_ref());
        let pattern = pattern.ok_or("is missing")?;
        let mut used = BTreeSet::new();
        let code = string(pattern, &mut used)?;
        let declared: BTreeSet<&str> = arguments.iter().map(|&(name, _)| name).collect();
        if let Some(unused) = declared.difference(&used).next() {
            return Err(format!("does not use ${unused}"));
        }
        if let Some(unknown) = used.difference(&declared).next() {
            return Err(format!("has no argument ${unknown}"));
        }
        let code = plain_text(pattern).map_or(code, |text| format!("{text:?}"));
        Ok(format!("Self::{} => {code},\n", self.variant))
    }
}

/// The plural category of each number below 200. A larger number has that of 100 plus its last two
/// digits, so the game needs no rules of other languages.
fn plurals(tag: &str) -> Result<String, String> {
    let unknown = || format!("{tag}.ftl: no plural rules are known for that language");
    let mut language: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
    (language.script, language.region) = (None, None);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|_| unknown())?;
    let digit = |number: u32| {
        let category = rules.select(number).ok()?;
        PLURAL_CATEGORIES.iter().find(|it| it.1 == category).map(|it| it.2)
    };
    (0..200).map(digit).collect::<Option<_>>().ok_or_else(unknown)
}

fn method(message: &Message<&str>, translations: &[Translation]) -> Result<String, String> {
    let (name, arguments) = (message.id.name, arguments(message));
    let arm = |it: &Translation| {
        it.arm(name, &arguments).map_err(|why| format!("{}.ftl: {name} {why}", it.tag))
    };
    let arms: String = translations.iter().map(arm).collect::<Result<_, _>>()?;
    let parameters: String =
        arguments.iter().map(|(name, kind)| format!(", {name}: {kind}")).collect();
    let result = if arguments.is_empty() { "&'static str" } else { "String" };
    let name = name.replace('-', "_");
    Ok(format!("pub fn {name}(self{parameters}) -> {result} {{ match self {{\n{arms}}} }}\n"))
}

/// Reads the comment line `$goal: Tile, $moves: usize` above a message.
fn arguments<'a>(message: &Message<&'a str>) -> Vec<Argument<'a>> {
    let lines = message.comment.iter().flat_map(|comment| comment.content.iter().copied());
    let declarations = lines.filter(|line| line.starts_with('$')).flat_map(|line| line.split(','));
    declarations.filter_map(|it| it.trim().strip_prefix('$')?.split_once(": ")).collect()
}

fn plain_text(pattern: &Pattern<&str>) -> Option<String> {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(value.to_string()),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => Some(unescape_unicode_to_string(value).into_owned()),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(text).collect()
}

/// An expression of type `String`. It adds the arguments that it reads to `used`.
fn string<'a>(pattern: &Pattern<&'a str>, used: &mut BTreeSet<&'a str>) -> Result<String, String> {
    if let Some(text) = plain_text(pattern) {
        return Ok(format!("String::from({text:?})"));
    }
    let (mut template, mut selections) = (String::new(), String::new());
    for element in &pattern.elements {
        match element {
            // Fluent text holds no brace, so none needs escaping.
            PatternElement::TextElement { value } => template += value,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                template += &format!("{{{}}}", variable(inline, used)?);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                template += "{}";
                selections += &format!(", {}", selection(selector, variants, used)?);
            }
        }
    }
    Ok(match selections.strip_prefix(", ") {
        Some(selection) if template == "{}" => selection.into(),
        _ => format!("format!({template:?}{selections})"),
    })
}

/// Chooses a variant by a number's exact value, or by its plural category.
fn selection<'a>(
    selector: &InlineExpression<&'a str>,
    variants: &[Variant<&'a str>],
    used: &mut BTreeSet<&'a str>,
) -> Result<String, String> {
    let number = variable(selector, used)?;
    let (mut branches, mut otherwise) = (String::new(), String::new());
    for variant in variants {
        let condition = match variant.key {
            VariantKey::NumberLiteral { value } => format!("{number} == {value}"),
            VariantKey::Identifier { name } => {
                let category = PLURAL_CATEGORIES.iter().find(|category| category.0 == name);
                let unknown = || format!("has [{name}], which is no number or plural category");
                format!("self.plural({number}) == b'{}'", category.ok_or_else(unknown)?.2)
            }
        };
        let text = string(&variant.value, used)?;
        if variant.default {
            otherwise = text;
        } else {
            branches += &format!("if {condition} {{ {text} }} else ");
        }
    }
    Ok(format!("{branches}{{ {otherwise} }}"))
}

fn variable<'a>(
    expression: &InlineExpression<&'a str>,
    used: &mut BTreeSet<&'a str>,
) -> Result<&'a str, String> {
    let InlineExpression::VariableReference { id } = expression else {
        return Err("may hold only text, $arguments and selections by number".into());
    };
    used.insert(id.name);
    Ok(id.name)
}
