#include "ui/models/search_state.h"

#include "core/query/answer_without_download.h"
#include "ui/models/session.h"

namespace semblance::ui {

SearchState::SearchState(const Session& session) : session_(&session) {
    connect(&session, &Session::catalogueChanged, this, &SearchState::onCatalogueChanged);
    connect(&session, &Session::snapshotChanged, this, &SearchState::onSnapshotChanged);
    connect(&session, &Session::embeddingsChanged, this, &SearchState::refresh);
    connect(&session, &Session::resultsAdded, this, &SearchState::refresh);
    connect(&session, &Session::writingSwitched, this, &SearchState::refresh);
    connect(&session, &Session::picksChanged, this, &SearchState::refresh);
    // The work that has just ended may have been that download.
    connect(&session, &Session::stateChanged, this, [this] {
        if (session_->state() == Session::State::Ready && results_ && results_->needsDownload) {
            ask();
        }
    });
    connect(&answering_, &Task::busyChanged, this, &SearchState::refresh);
    connect(&answering_, &Task::progressed, this, &SearchState::progressed);
    connect(&answering_, &Task::noticed, this, &SearchState::failed);
    connect(&answering_, &Task::failed, this, &SearchState::failed);
}

Query SearchState::withExamples(std::vector<Example> examples) const {
    Query next = query();
    next.like = std::move(examples);
    next.unlike.clear();
    next.pushes.clear();
    next.sketch.reset();
    next.text.clear();
    return next;
}

void SearchState::begin(std::vector<Example> examples) {
    advanceTo(withExamples(std::move(examples)));
    Q_EMIT begun();
}

void SearchState::sketch(std::shared_ptr<const Image> painted) {
    if (painted && query().sketch) {
        adjust([&](Query& query) { query.sketch = painted; });
        return;
    }
    Query next = withExamples({});
    next.sketch = std::move(painted);
    advanceTo(next);
}

void SearchState::refilter(const std::function<void(Filter&)>& edit) {
    Filter filter = query().filter;
    edit(filter);
    advanceTo(withFilter(query(), filter));
}

Query SearchState::withFilter(Query query, Filter filter) const {
    if (filter.album != query.filter.album) {
        query.order = filter.album.empty() ? usualOrder_ : PhotoOrder::Album;
    }
    query.filter = std::move(filter);
    return query;
}

void SearchState::browse(Filter filter) {
    advanceTo(withFilter(withExamples({}), std::move(filter)));
}

void SearchState::show(Query query, bool returning) {
    returning_ = returning;
    advanceTo(std::move(query), returning);
}

void SearchState::type(const QString& text) {
    Query next = query();
    next.text = text.toStdString();
    if (next.like.empty() && !next.sketch && next.text.empty()) {
        next = withExamples({});
    }
    if (typing_ && !text.isEmpty()) {
        adjust([&](Query& query) { query = next; });
    } else {
        advanceTo(next, text.isEmpty());
    }
    typing_ = !text.isEmpty();
}

void SearchState::reword(std::string text, Filter filter) {
    Query next =
        query().like.empty() && !query().sketch && text.empty() ? withExamples({}) : query();
    next.text = std::move(text);
    advanceTo(withFilter(std::move(next), std::move(filter)));
}

void SearchState::setTopicNames(const TopicNames& names) {
    topicNames_ = std::make_shared<const TopicNames>(names);
    refresh();
}

void SearchState::refine(const std::function<void(Query&)>& edit) {
    if (searching()) {
        Query next = query();
        edit(next);
        advanceTo(next.browses() ? withExamples({}) : next);
    }
}

void SearchState::adjust(const std::function<void(Query&)>& edit) {
    const Query before = query();
    edit(history_[position_]);
    if (query() != before) {
        onQueryChanged();
    }
}

void SearchState::judge(const Picture& picture, bool liked) {
    if ((!searching() || query().sketch) && liked) {
        begin({{picture}});
        return;
    }
    refine([&](Query& next) {
        std::vector<Example>& side = liked ? next.like : next.unlike;
        if (std::ranges::count(side, picture, &Example::picture) == 0) {
            side.push_back({picture});
        }
        std::erase_if(liked ? next.unlike : next.like,
                      [&](const Example& example) { return example.picture == picture; });
    });
}

void SearchState::push(TopicPush push) {
    refine([&](Query& next) {
        if (std::erase(next.pushes, push) == 0) {
            std::erase(next.pushes, TopicPush{push.topic, !push.more});
            next.pushes.push_back(push);
        }
    });
}

void SearchState::clear() {
    advanceTo(withExamples({}), true);
}

void SearchState::repeat() {
    typing_ = false;
    history_.resize(position_ + 1);
    history_.push_back(history_[position_++]);
    Q_EMIT queryChanged();
}

void SearchState::goBack() {
    if (canGoBack()) {
        typing_ = false;
        const std::size_t left = position_--;
        onQueryChanged(true);
        Q_EMIT wentBack(left);
    }
}

void SearchState::goForward() {
    if (canGoForward()) {
        typing_ = false;
        ++position_;
        onQueryChanged(true);
    }
}

void SearchState::forgetHistory() {
    history_ = {withFilter(withExamples({}), {})};
    position_ = 0;
    typing_ = false;
    onQueryChanged();
}

void SearchState::advanceTo(Query query, bool returning) {
    if (query != this->query()) {
        typing_ = false;
        history_.resize(++position_);
        history_.push_back(std::move(query));
        onQueryChanged(returning);
    }
}

void SearchState::onQueryChanged(bool returning) {
    returning_ = returning;
    usualOrder_ = query().order != PhotoOrder::Album ? query().order : usualOrder_;
    ask();
    Q_EMIT queryChanged();
}

void SearchState::onSnapshotChanged() {
    if (const std::int64_t model = session_->snapshot()->model.id;
        std::exchange(model_, model) != model) {
        for (Query& step : history_) {
            step.forgetTopics();
        }
        onQueryChanged(returning_);
    } else {
        refresh();
    }
}

bool SearchState::hasStaleWriting() const {
    const CollectionState& shown = session_->shown();
    const bool isOn = shown.writing != nullptr;
    return (!query().text.empty() || !query().filter.says.empty()) &&
           (askedWithWriting_ != isOn || (isOn && askedAnalyses_ != shown.analyses));
}

// A search for a photo that has gone to the trash ends, instead of failing over and over.
void SearchState::onCatalogueChanged() {
    const std::shared_ptr<const Catalogue> before = askedCatalogue_.lock();
    const auto hasLeft = [&](const Example& example) {
        const PhotoId* photo = std::get_if<PhotoId>(&example.picture);
        return photo != nullptr && before && before->find(*photo) != nullptr &&
               session_->catalogue()->find(*photo) == nullptr;
    };
    Query next = query();
    if (std::erase_if(next.like, hasLeft) + std::erase_if(next.unlike, hasLeft) == 0) {
        refresh();
    } else {
        adjust([&](Query& query) { query = next.browses() ? withExamples({}) : next; });
    }
}

// Changes that come faster than answers wait their turn, or none would ever be shown.
void SearchState::refresh() {
    const CollectionState& shown = session_->shown();
    const bool byTopic = !query().filter.topics.empty();
    const bool textIsStale = askedEmbeddings_.lock() != shown.embeddings ||
                             askedKeyframeEmbeddings_.lock() != shown.keyframeEmbeddings ||
                             askedNames_.lock() != topicNames_;
    const Filter& filter = query().filter;
    const bool byPicks =
        filter.rating > 0 || filter.favourites || !filter.album.empty() ||
        query().order == PhotoOrder::BestRated ||
        (results_ && std::ranges::any_of(results_->sentence.mentions, [](const Mention& mention) {
             return mention.meant().kind == TermKind::Album;
         }));
    if (!busy() && ((byPicks && askedPicks_.lock() != shown.picks) ||
                    askedCatalogue_.lock() != shown.catalogue ||
                    ((searching() || byTopic) && askedSnapshot_.lock() != shown.snapshot) ||
                    (query().sketch && askedAnalyses_ != shown.analyses) || hasStaleWriting() ||
                    (textIsStale && (byTopic || !query().text.empty())))) {
        ask();
    }
}

void SearchState::ask() {
    const auto show = [this](Results results) {
        results_ = std::make_shared<const Results>(std::move(results));
        listing_ = results_->listing ? results_->listing : listing_;
        Q_EMIT resultsChanged();
    };
    askedCatalogue_ = session_->catalogue();
    askedSnapshot_ = session_->snapshot();
    askedEmbeddings_ = session_->shown().embeddings;
    askedKeyframeEmbeddings_ = session_->shown().keyframeEmbeddings;
    askedWithWriting_ = session_->shown().writing != nullptr;
    askedAnalyses_ = session_->shown().analyses;
    askedNames_ = topicNames_;
    askedPicks_ = session_->shown().picks;
    AnswerOptions options{.listing = listing_, .topicNames = topicNames_};
    // Results that are only being brought up to date keep their marks meanwhile.
    if (!results_ || results_->query != query() || results_->matches.empty()) {
        options.onFirstResults = answering_.channel<Results>(show);
    }
    answering_.start(
        [collection = session_->shown(), query = query(), options](Job& job) {
            return answerWithoutDownload(query, collection, job, options);
        },
        show);
}

} // namespace semblance::ui
