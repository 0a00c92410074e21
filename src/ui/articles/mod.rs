//! The rankings, an article's page, publishing, and finding articles.

mod article_page;
#[cfg(feature = "ssr")]
mod finding_pages;
mod found_rows;
#[cfg(feature = "ssr")]
mod import_page;
mod list_page;
mod listing;
mod live_article;
#[cfg(feature = "ssr")]
mod options_page;
mod pending;
mod publish_page;
mod rewards;
mod row;
mod sections;
#[cfg(feature = "ssr")]
mod shared_rows;
mod vote_button;

pub use self::{
    article_page::ArticlePage,
    found_rows::FoundRows,
    list_page::{ListPage, list_heading},
    live_article::LiveArticle,
    publish_page::{PublishPage, invitation_to_post},
    row::title_of,
};
#[cfg(feature = "ssr")]
pub use self::{
    finding_pages::{SavedPage, SearchPage, TagsPage},
    import_page::ImportPage,
    list_page::ranking_label,
    options_page::ArticleOptions,
    row::{author_of, spotlit_label, status_label},
};
