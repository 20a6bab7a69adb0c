//! Checks each Fluent file against the English one, and makes its catalog: the same messages with
//! no comments, and with English for any that it lacks. The site's build uses this file too.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, VariantKey,
};
use fluent_syntax::{parser, serializer, unicode::unescape_unicode_to_string};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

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
    /// The Fluent source that the game loads.
    pub source: String,
    /// The text of each message, by name. It is whole only for those with no arguments.
    pub texts: BTreeMap<String, String>,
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
            files.push((tag, encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned()));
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
    /// A number selects plural forms and has its digits grouped. A tile is shown as plain text.
    pub fn is_number(&self) -> bool {
        ["u8", "u16", "u32", "u64", "usize"].contains(&self.rust_type.as_str())
    }
}

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, String> {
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
                    file.english_name = check(&term.value, &[])?;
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
        let (mut body, mut texts, mut untranslated) = (Vec::new(), BTreeMap::new(), Vec::new());
        for original in &english.messages {
            let Signature { name, arguments } = Signature::of(original);
            let translated = self.message(&name);
            let message = translated.unwrap_or(original);
            let pattern = message.value.as_ref().ok_or("has no text".into());
            let text = pattern.and_then(|it| check(it, &arguments));
            texts.insert(name.clone(), text.map_err(|why| format!("{name} {why}"))?);
            body.push(Entry::Message(Message { comment: None, ..message.clone() }));
            untranslated.extend(translated.is_none().then_some(name));
        }
        let source = serializer::serialize(&Resource { body });
        Ok(Catalog {
            tag: tag.into(),
            english_name: self.english_name,
            source,
            texts,
            untranslated,
        })
    }
}

/// Checks that a message is one line and uses exactly these arguments. Returns its literal text.
fn check(pattern: &Pattern<&str>, arguments: &[Argument]) -> Result<String, String> {
    let mut check = Check { arguments, used: Vec::new(), text: String::new() };
    check.pattern(pattern)?;
    if check.text.contains(char::is_control) {
        return Err("may hold no line break or tab".into());
    }
    match arguments.iter().find(|argument| !check.used.contains(&argument.name.as_str())) {
        Some(unused) => Err(format!("does not use ${}", unused.name)),
        None => Ok(check.text),
    }
}

/// A walk through every variant of a message.
struct Check<'a> {
    arguments: &'a [Argument],
    used: Vec<&'a str>,
    text: String,
}

impl<'a> Check<'a> {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.expression(expression)?,
            }
        }
        Ok(())
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.text += &unescape_unicode_to_string(value);
            }
            Expression::Inline(inline) => _ = self.argument(inline)?,
            Expression::Select { selector, variants } => {
                let selector = self.argument(selector)?;
                if !selector.is_number() {
                    return Err(format!("selects by ${}, which is no number", selector.name));
                }
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURAL_CATEGORIES.contains(&name)
                    {
                        return Err(format!("has [{name}], which is no number or plural category"));
                    }
                    self.pattern(&variant.value)?;
                }
            }
        }
        Ok(())
    }

    fn argument(&mut self, inline: &InlineExpression<&str>) -> Result<&'a Argument, String> {
        let InlineExpression::VariableReference { id } = inline else {
            return Err("may hold only text, $arguments and selections by number".into());
        };
        let argument = self.arguments.iter().find(|argument| argument.name == id.name);
        let argument = argument.ok_or_else(|| format!("has no argument ${}", id.name))?;
        self.used.push(&argument.name);
        Ok(argument)
    }
}
