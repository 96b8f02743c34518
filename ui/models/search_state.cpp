#include "ui/models/search_state.h"

#include "ui/models/session.h"

namespace semblance::ui {

SearchState::SearchState(const Session& session) : session_(&session) {
    connect(&session, &Session::catalogChanged, this, &SearchState::refresh);
    connect(&session, &Session::snapshotChanged, this, &SearchState::onSnapshotChanged);
    connect(&answering_, &Task::busyChanged, this, &SearchState::refresh);
    connect(&answering_, &Task::failed, this, &SearchState::failed);
}

Query SearchState::withExamples(std::vector<Example> examples) const {
    Query next = query();
    next.like = std::move(examples);
    next.unlike.clear();
    next.pushes.clear();
    return next;
}

void SearchState::begin(std::vector<Example> examples) {
    advanceTo(withExamples(std::move(examples)));
    Q_EMIT begun();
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
    if (!searching() && liked) {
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
    advanceTo(withExamples({}));
}

void SearchState::goBack() {
    if (canGoBack()) {
        --position_;
        onQueryChanged();
    }
}

void SearchState::goForward() {
    if (canGoForward()) {
        ++position_;
        onQueryChanged();
    }
}

void SearchState::advanceTo(Query query) {
    if (query != this->query()) {
        history_.resize(++position_);
        history_.push_back(std::move(query));
        onQueryChanged();
    }
}

void SearchState::onQueryChanged() {
    ask();
    Q_EMIT queryChanged();
}

void SearchState::onSnapshotChanged() {
    if (const std::int64_t model = session_->snapshot()->model.id;
        std::exchange(model_, model) != model) {
        for (Query& step : history_) {
            step.pushes.clear();
        }
        onQueryChanged();
    } else {
        refresh();
    }
}

// Changes that come faster than answers wait their turn, or none would ever be shown.
void SearchState::refresh() {
    if (!busy() && (askedCatalog_.lock() != session_->catalog() ||
                    (searching() && askedSnapshot_.lock() != session_->snapshot()))) {
        ask();
    }
}

void SearchState::ask() {
    const auto show = [this](Results results) {
        results_ = std::make_shared<const Results>(std::move(results));
        Q_EMIT resultsChanged();
    };
    askedCatalog_ = session_->catalog();
    askedSnapshot_ = session_->snapshot();
    AnswerOptions options{.earlier = results_.get()};
    // Results that are only being brought up to date keep their marks meanwhile.
    if (!results_ || results_->query != query() || results_->matches.empty()) {
        options.onFirstResults = answering_.channel<Results>(show);
    }
    answering_.start([collection = session_->shown(), query = query(), options, earlier = results_](
                         Job& job) { return answer(query, collection, job, options); },
                     show);
}

} // namespace semblance::ui
