//! Writes the Rust side of the words: an enum of the languages, with a method for each message.

use crate::fluent::{Argument, Catalog, Signature, Words};

/// The list of languages shows this message for those whose catalogs are not loaded too.
const OWN_NAME: &str = "own-name";

pub fn code(words: &Words) -> String {
    let each = |item: &dyn Fn(&Catalog) -> String| -> String {
        words.catalogs.iter().map(|catalog| item(catalog) + ",\n").collect()
    };
    let variant = |it: &Catalog| it.english_name.replace(|c: char| !c.is_alphabetic(), "");
    let variants = each(&|it| format!("#[serde(rename = {:?})] {}", it.tag, variant(it)));
    let all = each(&|it| format!("Self::{}", variant(it)));
    let tags = each(&|it| format!("{:?}", it.tag));
    let names = each(&|it| format!("{:?}", words.text(OWN_NAME, it).unwrap_or_default()));
    let catalogs = each(&|it| format!("{:?}", it.text));
    let signatures = words.signatures.iter().enumerate().filter(|(_, it)| it.name != OWN_NAME);
    let methods: String = signatures.map(|(line, signature)| method(line, signature)).collect();
    let messages = words.signatures.len();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {{\n{variants}}}
const MESSAGES: usize = {messages};
const BUILT_IN: &[&str] = if cfg!(target_family = \"wasm\") {{ &[] }} else {{ &[{catalogs}] }};
impl Language {{
pub const ALL: &[Self] = &[{all}];
/// As HTML's `lang` wants it.
pub fn tag(self) -> &'static str {{ [{tags}][self as usize] }}
pub fn own_name(self) -> &'static str {{ [{names}][self as usize] }}
{methods}}}\n"
    )
}

fn method(line: usize, Signature { name, arguments }: &Signature) -> String {
    let name = name.replace('-', "_");
    if arguments.is_empty() {
        return format!("pub fn {name}(self) -> &'static str {{ self.catalog_line({line}) }}\n");
    }
    let parameters: String =
        arguments.iter().map(|it| format!(", {}: {}", it.name, it.rust_type)).collect();
    let value = |it: &Argument| match (it.rust_type.as_str(), &it.name) {
        ("u64", name) => format!("Value::Number({name}), "),
        (_, name) if it.is_number() => format!("Value::Number({name} as u64), "),
        (_, name) => format!("Value::Text(&{name}), "),
    };
    let values: String = arguments.iter().map(value).collect();
    format!("pub fn {name}(self{parameters}) -> String {{ self.fill_in({line}, &[{values}]) }}\n")
}
