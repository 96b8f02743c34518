#include "ui/models/search_state.h"

#include "core/query/search.h"
#include "core/search/likeness.h"
#include "ui/models/session.h"

namespace semblance::ui {

SearchState::SearchState(const Session& session) : session_(&session) {
    connect(&session, &Session::snapshotChanged, this, &SearchState::onSnapshotChanged);
    connect(&ranking_, &Task::failed, this, &SearchState::failed);
}

void SearchState::begin(std::vector<Example> examples) {
    Query next{.like = std::move(examples)};
    if (const std::optional<Query>& last = query()) {
        next.kindShare = last->kindShare;
    }
    advanceTo(std::move(next));
    Q_EMIT begun();
}

void SearchState::refine(const std::function<void(Query&)>& edit) {
    if (std::optional<Query> next = query()) {
        edit(*next);
        advanceTo(next->like.empty() ? std::nullopt : next);
    }
}

void SearchState::setKindShare(float share) {
    if (std::optional<Query>& current = history_[position_]) {
        current->kindShare = share;
        onQueryChanged();
    }
}

void SearchState::judge(const Picture& picture, bool liked) {
    if (!query() && liked) {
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
    advanceTo(std::nullopt);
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

void SearchState::advanceTo(std::optional<Query> query) {
    if (query != this->query()) {
        history_.resize(++position_);
        history_.push_back(std::move(query));
        onQueryChanged();
    }
}

void SearchState::onQueryChanged() {
    answer();
    Q_EMIT queryChanged();
}

void SearchState::onSnapshotChanged() {
    if (const std::int64_t model = session_->snapshot()->model.id;
        std::exchange(model_, model) != model) {
        for (std::optional<Query>& step : history_) {
            if (step) {
                step->pushes.clear();
            }
        }
    }
    onQueryChanged();
}

void SearchState::answer() {
    using Shared = std::shared_ptr<const Results>;
    const auto show = [this](Shared results) {
        results_ = std::move(results);
        Q_EMIT resultsChanged();
    };
    const std::optional<Query>& wanted = query();
    if (!wanted || !session_->snapshot()) {
        ranking_.stop();
        show(nullptr);
        return;
    }
    ranking_.start(
        [snapshot = session_->snapshot(), query = *wanted,
         showFirst = ranking_.channel<Shared>(show)](Job& job) {
            // Listing a million photos would hold up the first screen of them.
            showFirst(std::make_shared<Results>(
                query,
                search(*snapshot, query, snapshot->codes ? shortlistSize : snapshot->size())));
            return std::make_shared<Results>(
                query, checkedSearch(*snapshot, query, snapshot->size(), job));
        },
        show);
}

} // namespace semblance::ui
