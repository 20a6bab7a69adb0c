//! Writes the Rust side of the words: an enum of the languages, with a method for each message.

use crate::fluent::{Argument, Catalog, Signature, Words};

/// This message is compiled in, so that the page can list languages that it has not loaded.
const OWN_NAME: &str = "own-name";

pub fn code(words: &Words) -> String {
    let each = |item: &dyn Fn(&Catalog) -> String| -> String {
        words.catalogs.iter().map(|catalog| item(catalog) + ",\n").collect()
    };
    let variant = |it: &Catalog| it.english_name.replace(|c: char| !c.is_alphabetic(), "");
    let variants = each(&|it| format!("#[serde(rename = {:?})] {}", it.tag, variant(it)));
    let all = each(&|it| format!("Self::{}", variant(it)));
    let tags = each(&|it| format!("{:?}", it.tag));
    let names = each(&|it| format!("{:?}", it.texts[OWN_NAME]));
    let english_names = each(&|it| format!("{:?}", it.english_name));
    let catalogs = each(&|it| format!("{:?}", it.source));
    let signatures = words.signatures.iter().enumerate().filter(|(_, it)| it.name != OWN_NAME);
    let methods: String = signatures.map(|(index, signature)| method(index, signature)).collect();
    let messages = Vec::from_iter(words.signatures.iter().map(|it| &it.name));
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {{\n{variants}}}
const MESSAGES: &[&str] = &{messages:?};
const BUILT_IN: &[&str] = if cfg!(target_family = \"wasm\") {{ &[] }} else {{ &[{catalogs}] }};
impl Language {{
pub const ALL: &[Self] = &[{all}];
/// The BCP 47 tag, as in HTML's `lang`.
pub fn tag(self) -> &'static str {{ [{tags}][self as usize] }}
pub fn own_name(self) -> &'static str {{ [{names}][self as usize] }}
pub fn english_name(self) -> &'static str {{ [{english_names}][self as usize] }}
{methods}}}\n"
    )
}

fn method(index: usize, Signature { name, arguments }: &Signature) -> String {
    let name = name.replace('-', "_");
    if arguments.is_empty() {
        return format!("pub fn {name}(self) -> &'static str {{ self.plain_message({index}) }}\n");
    }
    let parameters: String =
        arguments.iter().map(|it| format!(", {}: {}", it.name, it.rust_type)).collect();
    let value = |it: &Argument| {
        let conversion = if it.is_number() { "" } else { ".to_string()" };
        format!("({0:?}, FluentValue::from({0}{conversion})), ", it.name)
    };
    let values: String = arguments.iter().map(value).collect();
    let body = format!("self.format_message({index}, &FluentArgs::from_iter([{values}]))");
    format!("pub fn {name}(self{parameters}) -> String {{ {body} }}\n")
}
