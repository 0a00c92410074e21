messages! {
    an_event => "Event", "活动";
    a_community => "Community", "社区";
    private => "Private", "私密";
    finished => "Finished", "已结束";
    new_board => "New board", "新建版块";
    board_name => "Board's name", "版块名称";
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

    what_to_host => "What do you want to host?", "你想办什么？";
    community_preset => "People post, discuss and vote, day after day.", "大家长期发帖、讨论和投票。";
    a_party => "Party or contest", "年会或评选";
    contest_preset => "Guests from a roster vote for acts, win prizes and catch red packets.", "来宾凭名单加入，为节目投票、抽奖、抢红包。";
    a_conference => "Conference or Q&A", "会议或问答";
    questions_preset => "Anybody with the link asks questions and answers polls.", "有链接就能提问和参与投票。";
    your_own_account => "Your account", "你的账号";
    posts_and_votes => "Posts and votes", "发帖与投票";
    community_joining_hint => "A nickname needs no password, and stays in one browser.", "昵称不需要密码，但只能在一个浏览器里使用。";
    rounds_have_their_own => "Votes, approval and judges are set for each step of the programme.", "票数、审核和评委在流程的各个环节中分别设置。";

    theme => "Theme", "主题";
    festive_theme => "Festive", "喜庆";
    festive_theme_hint => "Red and gold, for a party.", "红金配色，适合年会。";
    sober_theme => "Sober", "沉稳";
    sober_theme_hint => "Deep blue, for a conference.", "深蓝配色，适合会议。";
    light_theme => "Light", "明亮";
    light_theme_hint => "A white projector, for a bright room.", "白底大屏，适合光线充足的会场。";
    accent_colour => "Accent colour", "主色";
    the_themes_own => "The theme's", "跟随主题";
    your_own => "Your own", "自定义";
    colour => "Colour", "颜色";
    accent_hint => "It is made darker or lighter wherever text needs that.", "需要时会自动调深或调浅，以保证文字清晰。";
    about_hint => "In Markdown. It stands beside the front page, and on the page at which people join.", "支持 Markdown，显示在首页侧栏和加入页。";
    logo => "Logo", "标志";
    logo_hint => "For the header and the projector. A transparent PNG is best.", "显示在页眉和大屏上，透明底的 PNG 效果最好。";
    backdrop => "The projector's backdrop", "大屏背景";
    backdrop_hint => "A wide picture. It is toned down, so that words can be read over it.", "请用横向图片。背景会被压淡，以免影响文字。";
}
