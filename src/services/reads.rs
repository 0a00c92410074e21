//! A board's reads that many may make at once. A batch starts after each of its readers has asked, so what they
//! share is as fresh as a read of their own.

use std::sync::Arc;

use super::shared_reads::{Reader, SharedReads};
use crate::{
    domain::{
        articles::{
            Article, ArticleIds,
            ranking::{Articles, Cursor},
            tags::TagCount,
        },
        attachments::AttachmentId,
        boards::Board,
        comments::{Comment, Comments, Parent},
        events::{
            prizes::Prizes,
            programme::Programme,
            results::Results,
            roster::Vouching,
            screen::Screen,
            standings::{Placing, rank},
        },
        ids::{ArticleId, BoardId, CommentId, PacketId, StepId},
        members::Interest,
        moderation::Log,
        packets::{Packet, Packets},
        points::EntryNumber,
    },
    store::{Result, Selection, Store, Takers},
};

pub struct Reads {
    pub visit: SharedReads<(), Board>,
    pub list: SharedReads<(Selection, Option<Cursor>), Articles>,
    pub rows: SharedReads<ArticleIds, Vec<Article>>,
    pub article: SharedReads<ArticleId, Article>,
    pub thread: SharedReads<(Parent, Option<Cursor>), Comments>,
    pub comment: SharedReads<CommentId, Comment>,
    pub packet: SharedReads<(PacketId, Takers), Packet>,
    pub packets: SharedReads<Option<PacketId>, Packets>,
    pub open_packets: SharedReads<Option<PacketId>, Packets>,
    /// Whether the reader may see it.
    pub attachment: SharedReads<AttachmentId, ()>,
    pub is_following: SharedReads<Interest, bool>,
    // These are the same for every reader.
    pub tags: SharedReads<(), Vec<TagCount>>,
    pub log: SharedReads<Option<EntryNumber>, Log>,
    pub prizes: SharedReads<(), Arc<Prizes>>,
    /// With the steps that only hosts may see.
    pub programme: SharedReads<(), Arc<Programme>>,
    pub results: SharedReads<Option<StepId>, Arc<Results>>,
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
            log: SharedReads::new(store, id, |store, id, after, readers| {
                Box::pin(async move { Ok(same_for_all(store.log(id, after).await?, &readers)) })
            }),
            prizes: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.prizes(id).await?), &readers)) })
            }),
            programme: SharedReads::new(store, id, |store, id, (), readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.programme(id).await?), &readers)) })
            }),
            results: SharedReads::new(store, id, |store, id, step, readers| {
                Box::pin(async move { Ok(same_for_all(Arc::new(store.results(id, step, false).await?), &readers)) })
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

fn all_accepted<T>(copies: Vec<T>) -> Vec<Result<T>> {
    copies.into_iter().map(Ok).collect()
}

fn same_for_all<T: Clone>(value: T, readers: &[Reader]) -> Vec<Result<T>> {
    vec![Ok(value); readers.len()]
}
