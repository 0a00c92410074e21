messages! {
    back_to_console => "Back to the console", "返回控制台";
    an_event => "Event", "活动";
    a_community => "Community", "社区";
    private => "Private", "私密";
    finished => "Finished", "已结束";
    new_board => "New board", "新建版块";
    board_name => "Board's name", "版块名称";
    preset => "Kind", "类型";
    contest_preset => "Contest: a roster, three votes each", "评选：按名单加入，每人三票";
    questions_preset => "Q&A: nicknames, anyone asks", "问答：昵称加入，人人可提问";
    community_preset => "Community: accounts, a front page", "社区：账号加入，滚动首页";
    preset_hint => "A kind only fills in the settings, which you can change.", "类型只是预填设置，之后都可以修改。";
    slug => "Address", "地址";
    slug_hint => "Optional. For example, party gives /b/party.", "选填。例如填 party，地址就是 /b/party。";
    create_the_board => "Create the board", "创建版块";
    who_may_create => "Who else may create boards", "还有谁可以新建版块";
    allow => "Allow", "允许";
    remove => "Remove", "移除";
    who_may_see => "Who may see it", "谁可以查看";
    members_by_invitation => "Only members, who join by its code", "仅成员（凭二维码加入）";
    how_people_join => "How people join", "加入方式";
    with_an_account => "With an account", "使用账号";
    with_a_nickname => "With a nickname", "填写昵称";
    by_roster_row => "By their row of the roster", "凭名单信息";
    joining_hint => "Only a roster holds each person to one vote: anyone can make a second nickname or account.",
        "只有名单能保证一人一票：昵称和账号都可以重复创建。";
    who_may_post => "Who may post", "谁可以发帖";
    who_may_comment => "Who may comment", "谁可以评论";
    who_may_vote => "Who may vote", "谁可以投票";
    who_may_give => "Who may send packets and tips", "谁可以发红包和打赏";
    judges_and_host => "Judges and the host", "评委和主持人";
    host_only => "Only the host", "仅主持人";
    new_posts => "New posts", "新帖子";
    appear_at_once => "Appear at once", "立即显示";
    wait_for_approval => "Wait for approval", "等待审核";
    when_voting_closes => "When voting closes", "投票何时结束";
    closing_hint => "This is fixed once the board has its first post.", "有了第一篇帖子后，此项不能再改。";
    after_some_days => "Some days after each article is posted", "每篇文章发布若干天后";
    on_the_hosts_cue => "On the host's cue", "由主持人控制";
    voting_days => "Days that voting stays open", "投票开放天数";
    votes_per_person => "Votes per person", "每人票数";
    zero_is_no_limit => "0 is no limit. Nobody can give one entry two votes.", "0 表示不限。同一节目每人最多投一票。";
    default_ranking => "Default order", "默认排序";
    votes_per_day => "Votes per day", "每日票数";
    votes_per_day_hint(span: &str) => "In Hot, this many votes keep an article on the front page for a day. A vote is now worth {span}.",
        "在“热门”中，这么多票可以让文章在首页停留一天。目前一票相当于 {span}。";
    clear_the_rehearsal => "Clear the rehearsal", "清空彩排";
    clear_hint => "Removes every guest, vote, question, packet and prize, for good. The programme, the entries, the roster, the settings, and all links and codes stay. Co-hosts and judges open their links again, and your points go back to 10,000.00.",
        "永久清除所有来宾、选票、提问、红包和抽奖记录。流程、节目、名单、设置以及所有链接和个人码都会保留。联合主持和评委需重新打开各自的链接，你的积分恢复为 10,000.00。";
    archive => "Archive", "归档";
    unarchive => "Bring it back", "取消归档";
    archive_hint => "An archived board can be read but not changed. Its open packets are refunded.",
        "归档后只能查看，不能更改。未领完的红包会退回。";
    delete_the_board => "Delete the board", "删除版块";
    delete_hint => "Removes it for good, with its articles, points and roster.", "永久删除，包括文章、积分和名单。";
    confirmation => "Confirmation", "确认";
    type_to_confirm(slug: &str) => "Type {slug} to confirm.", "输入 {slug} 以确认。";
    time_zone => "Time zone", "时区";
    articles => "Articles", "文章";
    visits => "Visits", "访问量";
    points_given => "Points grabbed and tipped", "红包与打赏积分";
    over_days(total: &str, days: usize, most: &str) => "{total} in {days} days; at most {most} in a day.",
        "{days} 天共 {total}，单日最高 {most}。";
}
