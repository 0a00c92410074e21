//! The reads that many may make at once. A batch starts after each of its readers has asked, so what they
//! share is as fresh as a read of their own.

use std::sync::Arc;

use super::{
    events::recounts::Recounts,
    shared_reads::{SharedReads, all_accepted, same_for_all},
};
use crate::{
    domain::{
        accounts::entrance::Entrance,
        articles::{
            Article, ArticleIds,
            ranking::{Articles, Cursor},
            tags::TagCount,
        },
        attachments::AttachmentId,
        boards::{Board, directory::ListedBoard},
        comments::{Comment, Comments, Parent},
        events::{
            prizes::Prizes,
            programme::Programme,
            results::Results,
            roster::{Labels, Vouching},
            screen::Screen,
            standings::{Placing, rank},
        },
        ids::{ArticleId, BoardId, CommentId, PacketId, PersonId, StepId},
        members::{Interest, Profile},
        moderation::Log,
        packets::{Packet, Packets},
        points::EntryNumber,
    },
    store::{CommentsBy, Hosts, Selection, Store, Takers},
};

pub struct Reads {
    pub visit: SharedReads<(), Board>,
    pub list: SharedReads<(Selection, Option<Cursor>), Articles>,
    pub rows: SharedReads<ArticleIds, Vec<Article>>,
    pub article: SharedReads<ArticleId, Article>,
    pub thread: SharedReads<(Parent, Option<Cursor>), Comments>,
    pub comment: SharedReads<CommentId, Comment>,
    pub comments_by: SharedReads<CommentsBy, Comments>,
    pub packet: SharedReads<(PacketId, Takers), Packet>,
    pub packets: SharedReads<Option<PacketId>, Packets>,
    pub open_packets: SharedReads<Option<PacketId>, Packets>,
    /// Whether the reader may see it.
    pub attachment: SharedReads<AttachmentId, ()>,
    pub is_following: SharedReads<Interest, bool>,
    // These are the same for every reader.
    pub tags: SharedReads<(), Vec<TagCount>>,
    /// As its Markdown.
    pub source: SharedReads<ArticleId, Article>,
    /// With only the karma of their comments.
    pub profile: SharedReads<PersonId, Profile>,
    /// Of a person's articles, of which they have written so many.
    pub karma: SharedReads<(PersonId, u32), u64>,
    pub roster_labels: SharedReads<(), Labels>,
    pub log: SharedReads<Option<EntryNumber>, Log>,
    pub prizes: SharedReads<(), Arc<Prizes>>,
    /// With the steps that only hosts may see.
    pub programme: SharedReads<(), Arc<Programme>>,
    pub results: SharedReads<Option<StepId>, Arc<Results>, Arc<Recounts>>,
    /// By round, and whether it may be one that only hosts see.
    pub standings: SharedReads<(Option<StepId>, bool), Arc<Vec<Placing>>>,
    pub vouching: SharedReads<(), Arc<Vouching>>,
    pub screen: SharedReads<Option<StepId>, Screen>,
}

impl Reads {
    pub(super) fn new(store: &Store, id: BoardId) -> Self {
        Self {
            visit: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { store.visit(id, &readers).await.map(all_accepted) })
            }),
            list: SharedReads::new(store, id, |store, id, (selection, after), readers| {
                Box::pin(async move { store.articles_for(id, &readers, selection, after).await.map(all_accepted) })
            }),
            rows: SharedReads::new(store, id, |store, id, ArticleIds(ids), readers| {
                Box::pin(async move { store.rows(id, &readers, &ids).await.map(all_accepted) })
            }),
            article: SharedReads::new(store, id, |store, id, article, readers| {
                Box::pin(async move { store.article_for(id, &readers, article, Article::rendered).await })
            }),
            thread: SharedReads::new(store, id, |store, id, (parent, after), readers| {
                Box::pin(async move { store.thread(id, &readers, parent, after).await })
            }),
            comment: SharedReads::new(store, id, |store, id, comment, readers| {
                Box::pin(async move { store.comment(id, &readers, comment).await })
            }),
            comments_by: SharedReads::new(store, id, |store, id, page, readers| {
                Box::pin(async move { store.comments_by(id, &readers, page).await.map(all_accepted) })
            }),
            packet: SharedReads::new(store, id, |store, id, (packet, takers), readers| {
                Box::pin(async move { store.packet_for(id, &readers, packet, takers).await.map(all_accepted) })
            }),
            packets: SharedReads::new(store, id, |store, id, after, readers| {
                Box::pin(async move { store.packets(id, &readers, after).await.map(all_accepted) })
            }),
            open_packets: SharedReads::new(store, id, |store, id, after, readers| {
                Box::pin(async move { store.open_packets(id, &readers, after).await.map(all_accepted) })
            }),
            attachment: SharedReads::new(store, id, |store, id, picture, readers| {
                Box::pin(async move { store.may_see_attachment(id, &readers, &picture).await })
            }),
            is_following: SharedReads::new(store, id, |store, id, interest, readers| {
                Box::pin(async move { store.are_following(id, &readers, &interest).await.map(all_accepted) })
            }),
            vouching: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(
                    async move { Ok(same_for_all(Arc::new(Vouching::new(store.roster(id).await?.roster)), &readers)) },
                )
            }),
            tags: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(store.tags(id).await?, &readers)) })
            }),
            source: SharedReads::new(store, id, |store, id, article, readers| {
                Box::pin(async move { Ok(same_for_all(store.article(id, None, article).await?, &readers)) })
            }),
            profile: SharedReads::new(store, id, |store, id, person, readers| {
                Box::pin(
                    async move { Ok(same_for_all(store.profile_with_karma_of_comments(id, person).await?, &readers)) },
                )
            }),
            karma: SharedReads::new(store, id, |store, id, (person, written), readers| {
                Box::pin(async move { Ok(same_for_all(store.karma_of_articles(id, person, written).await?, &readers)) })
            }),
            roster_labels: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(store.roster_labels(id).await?, &readers)) })
            }),
            log: SharedReads::new(store, id, |store, id, after, readers| {
                Box::pin(async move { Ok(same_for_all(store.log(id, after).await?, &readers)) })
            }),
            prizes: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.prizes(id).await?), &readers)) })
            }),
            programme: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.programme(id).await?), &readers)) })
            }),
            results: SharedReads::new(store, Arc::new(Recounts::new(id)), |store, recounts, step, readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(recounts.results(&store, step).await?), &readers)) })
            }),
            standings: SharedReads::new(store, id, |store, id, (step, with_backstage), readers| {
                Box::pin(async move {
                    let count = store.count_of(id, step, with_backstage).await?;
                    Ok(same_for_all(Arc::new(rank(count.entries, &count.round)), &readers))
                })
            }),
            screen: SharedReads::new(store, id, |store, id, step, readers| {
                Box::pin(async move { Ok(same_for_all(store.screen(id, step).await?, &readers)) })
            }),
        }
    }
}

/// Those that belong to no board.
pub struct SiteReads {
    pub entrance: SharedReads<(), Arc<Entrance>, ()>,
    pub hosts: SharedReads<(), Arc<Hosts>, ()>,
    pub directory: SharedReads<(), Vec<ListedBoard>, ()>,
}

impl SiteReads {
    pub(super) fn new(store: &Store) -> Self {
        Self {
            entrance: SharedReads::new(store, (), |store, (), (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.entrance().await?), &readers)) })
            }),
            hosts: SharedReads::new(store, (), |store, (), (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.hosts().await?), &readers)) })
            }),
            directory: SharedReads::new(store, (), |store, (), (), readers| {
                Box::pin(async move { store.directory(&readers).await.map(all_accepted) })
            }),
        }
    }
}
