//! XMP, flattened to a table of properties, and the few of them that are used.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::{LocalName, ResolveResult};
use quick_xml::{NsReader, XmlVersion};

use super::taken::Taken;
use crate::geometry::{Orientation, Size};

/// A writer may bind any prefix to a namespace. Paths use these.
const NAMESPACES: [(&str, &str); 11] = [
    ("x", "adobe:ns:meta/"),
    ("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"),
    ("dc", "http://purl.org/dc/elements/1.1/"),
    ("xmp", "http://ns.adobe.com/xap/1.0/"),
    ("tiff", "http://ns.adobe.com/tiff/1.0/"),
    ("exif", "http://ns.adobe.com/exif/1.0/"),
    ("photoshop", "http://ns.adobe.com/photoshop/1.0/"),
    ("crs", "http://ns.adobe.com/camera-raw-settings/1.0/"),
    ("mwg-rs", "http://www.metadataworkinggroup.com/schemas/regions/"),
    ("stArea", "http://ns.adobe.com/xmp/sType/Area#"),
    ("stDim", "http://ns.adobe.com/xap/1.0/sType/Dimensions#"),
];
const MAX_DEPTH: usize = 32;
const MAX_PATH_BYTES: usize = 200;
const MAX_REGIONS: usize = 64;

/// A rectangle as `[left, top, right, bottom]`, in shares of the picture's width and height.
pub type Shares = [f64; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    Face,
    Pet,
}

/// The faces and pets that a camera or photo manager marked.
#[derive(Default)]
pub struct Regions {
    /// Width over height of the picture that they were marked on.
    pub shape: Option<f64>,
    pub list: Vec<(RegionKind, Shares)>,
}

/// Values by path, such as `/xmp:Rating` or `/dc:description/0`. A value has the same path whether
/// it was written as an attribute or as an element.
#[derive(Default)]
pub struct Xmp(HashMap<String, String>);

/// An element whose end has not been read yet.
#[derive(Default)]
struct OpenElement {
    /// `None` inside a property that is not used.
    path: Option<String>,
    text: String,
    list_items: usize,
}

impl Xmp {
    /// A damaged packet gives the properties that come before the damage.
    pub fn parse(bytes: &[u8]) -> Xmp {
        let mut xmp = Xmp::default();
        xmp.read(&encoding_rs::UTF_8.decode(bytes).0);
        xmp
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let mut reader = NsReader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open = vec![OpenElement { path: Some(String::new()), ..OpenElement::default() }];
        while open.len() <= MAX_DEPTH {
            let current = open.last_mut()?;
            match reader.read_event().ok()? {
                Event::Start(element) => {
                    let path = self.open(&reader, &element, current);
                    open.push(OpenElement { path, ..OpenElement::default() });
                }
                Event::Text(text) => current.text += &text.xml10_content().ok()?,
                Event::CData(text) => current.text += &text.decode().ok()?,
                Event::GeneralRef(name) => {
                    current.text += &unescape(&format!("&{};", name.decode().ok()?)).ok()?;
                }
                Event::End(_) => {
                    let OpenElement { path, text, .. } = open.pop()?;
                    self.insert(path, &text);
                }
                Event::Eof => break,
                _ => {}
            }
        }
        Some(())
    }

    /// Takes an element's attributes, and returns its path.
    fn open(
        &mut self,
        reader: &NsReader<&[u8]>,
        element: &BytesStart,
        parent: &mut OpenElement,
    ) -> Option<String> {
        let outer = parent.path.as_deref()?;
        let path = match usual_name(reader.resolver().resolve_element(element.name()))? {
            ("rdf", "li") => {
                parent.list_items += 1;
                format!("{outer}/{}", parent.list_items - 1)
            }
            // These only wrap properties.
            ("rdf" | "x" | "", _) => outer.into(),
            (prefix, name) => format!("{outer}/{prefix}:{name}"),
        };
        (path.len() <= MAX_PATH_BYTES).then_some(())?;
        for attribute in element.attributes().flatten() {
            if let Some((prefix, name)) =
                usual_name(reader.resolver().resolve_attribute(attribute.key))
                && let Ok(value) = attribute.normalized_value(XmlVersion::Implicit1_0)
            {
                self.insert(Some(format!("{path}/{prefix}:{name}")), &value);
            }
        }
        Some(path)
    }

    fn insert(&mut self, path: Option<String>, value: &str) {
        if let Some(path) = path.filter(|_| !value.trim().is_empty()) {
            self.0.entry(path).or_insert_with(|| value.trim().into());
        }
    }

    fn text(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(String::as_str)
    }

    fn number(&self, path: &str) -> Option<f64> {
        self.text(path)?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn taken(&self) -> Option<Taken> {
        let paths = ["/exif:DateTimeOriginal", "/photoshop:DateCreated"];
        paths.into_iter().find_map(|path| Taken::parse(self.text(path)?))
    }

    /// When the file was made. For a scan or an export, that is later than the photo.
    pub fn created(&self) -> Option<Taken> {
        Taken::parse(self.text("/xmp:CreateDate")?)
    }

    pub fn rating(&self) -> Option<i8> {
        Some(self.number("/xmp:Rating")?.round().clamp(-1.0, 5.0) as i8)
    }

    /// The description and then the title, each in its first language, which is the default one.
    pub fn captions(&self) -> impl Iterator<Item = &str> {
        let paths = ["/dc:description/0", "/dc:description", "/dc:title/0", "/dc:title"];
        paths.into_iter().filter_map(|path| self.text(path))
    }

    pub fn orientation(&self) -> Option<Orientation> {
        self.number("/tiff:Orientation").map(|value| Orientation::from_exif(value as u32))
    }

    /// The size of the picture that the orientation was written for.
    pub fn size(&self) -> Option<Size> {
        let size = |width, height| {
            Some(Size::new(self.number(width)? as u32, self.number(height)? as u32))
        };
        size("/tiff:ImageWidth", "/tiff:ImageLength")
            .or_else(|| size("/exif:PixelXDimension", "/exif:PixelYDimension"))
    }

    /// A crop that an editor recorded without changing the pixels.
    pub fn crop(&self) -> Option<Shares> {
        let is = |path, word| self.text(path).is_some_and(|it| it.eq_ignore_ascii_case(word));
        (is("/crs:HasCrop", "true") && is("/crs:AlreadyApplied", "false")).then_some(())?;
        let edge = |name| self.number(&format!("/crs:Crop{name}"));
        Some([edge("Left")?, edge("Top")?, edge("Right")?, edge("Bottom")?])
    }

    pub fn regions(&self) -> Regions {
        let side =
            |name| self.number(&format!("/mwg-rs:Regions/mwg-rs:AppliedToDimensions/{name}"));
        let region = |index| {
            let path = format!("/mwg-rs:Regions/mwg-rs:RegionList/{index}");
            let kind = match self.text(&format!("{path}/mwg-rs:Type"))? {
                "Face" => RegionKind::Face,
                "Pet" => RegionKind::Pet,
                _ => return None,
            };
            let number = |name| self.number(&format!("{path}/mwg-rs:Area/stArea:{name}"));
            // `x` and `y` are its centre.
            let (x, y, across, down) =
                (number("x")?, number("y")?, number("w")? / 2.0, number("h")? / 2.0);
            Some((kind, [x - across, y - down, x + across, y + down]))
        };
        Regions {
            shape: side("stDim:w").zip(side("stDim:h")).map(|(width, height)| width / height),
            list: (0..MAX_REGIONS).filter_map(region).collect(),
        }
    }
}

/// The usual prefix and the local name, or `None` in a namespace that is not used.
fn usual_name<'a>(
    (namespace, name): (ResolveResult, LocalName<'a>),
) -> Option<(&'static str, &'a str)> {
    let mut known = NAMESPACES.into_iter();
    let prefix = match namespace {
        ResolveResult::Bound(own) => known.find(|(_, uri)| uri.as_bytes() == own.into_inner())?.0,
        // Some writers use a prefix without declaring it.
        ResolveResult::Unknown(own) => known.find(|(prefix, _)| prefix.as_bytes() == own)?.0,
        ResolveResult::Unbound => "",
    };
    Some((prefix, str::from_utf8(name.into_inner()).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(xml: &str) -> Option<i8> {
        Xmp::parse(xml.as_bytes()).rating()
    }

    #[test]
    fn a_property_is_read_in_every_spelling() {
        for xml in [
            r#"<rdf:Description xmp:Rating = '4'/>"#,
            "\u{FEFF}<xmp:Rating>\r\n  &#52;\r\n</xmp:Rating>\0\0",
            r#"<xap:Rating xmlns:xap="http://ns.adobe.com/xap/1.0/"><![CDATA[4]]></xap:Rating>"#,
            "<xmp:Rating>4.0</xmp:Rating><dc:title>damaged</oops>",
        ] {
            assert_eq!(rating(xml), Some(4), "{xml}");
        }
        let wide = "\u{FEFF}<xmp:Rating>4</xmp:Rating>".encode_utf16().flat_map(u16::to_le_bytes);
        assert_eq!(Xmp::parse(&Vec::from_iter(wide)).rating(), Some(4));
    }

    #[test]
    fn text_that_only_looks_like_the_property_is_not_read() {
        for xml in [
            "<!-- <xmp:Rating>4</xmp:Rating> -->",
            r#"<dc:title>xmp:Rating="4"</dc:title>"#,
            r#"<rdf:Description xmp:RatingPercent="4"/>"#,
            r#"<xmp:Rating xmlns:xmp="urn:other">4</xmp:Rating>"#,
            r#"<xmpMM:Pantry><rdf:Description xmp:Rating="4"/></xmpMM:Pantry>"#,
            &"<a>".repeat(200_000),
        ] {
            assert_eq!(rating(xml), None);
        }
    }
}
