//! The pictures in a text.

use comrak::nodes::{AstNode, NodeValue};
use html_escape::encode_double_quoted_attribute;

use crate::domain::attachments::AttachmentId;

/// Only those that were uploaded here.
pub(super) fn show<'a>(document: &'a AstNode<'a>) {
    for node in document.descendants().collect::<Vec<_>>() {
        let NodeValue::Image(image) = node.data.borrow().value.clone() else { continue };
        let Some((width, height)) = AttachmentId::at(&image.url).and_then(|id| id.size()) else { continue };
        let words: String =
            node.descendants().filter_map(|it| Some(it.data.borrow().value.text()?.to_string())).collect();
        let [address, words] = [&image.url, &words].map(encode_double_quoted_attribute);
        node.children().collect::<Vec<_>>().into_iter().for_each(|child| child.detach());
        node.data.borrow_mut().value = NodeValue::Raw(format!(
            "<img src=\"{address}\" alt=\"{words}\" width=\"{width}\" height=\"{height}\" loading=\"lazy\">"
        ));
    }
}
