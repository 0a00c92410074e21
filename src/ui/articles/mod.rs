//! The rankings, an article's page, and publishing.

mod article_page;
mod list_page;
mod listing;
mod live_article;
mod publish_page;
mod rewards;
mod row;
#[cfg(feature = "ssr")]
mod shared_rows;
mod vote_button;

pub use article_page::ArticlePage;
pub use list_page::ListPage;
pub use publish_page::{PublishPage, invitation_to_post};
pub use row::status_label;

#[cfg(feature = "ssr")]
pub use self::{
    live_article::LiveArticle,
    publish_page::ArticleFields,
    row::{row, tag_links},
};
