#pragma once

#include "core/search/example.h"
#include "core/search/ranking.h"
#include "ui/async/task.h"

namespace semblance::ui {

class Session;

struct Results {
    Query query;
    /// The whole collection, best first.
    std::vector<Match> matches;
};

/// The query in force, those before and after it, and its results. A query is answered as soon as
/// there is a model, and again whenever the model or the photos change.
class SearchState : public QObject {
    Q_OBJECT

public:
    explicit SearchState(const Session& session);

    /// Absent while the person is only browsing.
    [[nodiscard]] const std::optional<Query>& query() const { return history_[position_]; }
    /// Null until a query has been answered. While the next is under way, these are the last one's.
    [[nodiscard]] const std::shared_ptr<const Results>& results() const { return results_; }
    [[nodiscard]] bool busy() const { return ranking_.busy(); }

    void begin(std::vector<Example> examples);
    /// Makes an edited copy of the query the next step in the history.
    void refine(const std::function<void(Query&)>& edit);
    /// Moves the slider, which is no step of its own.
    void setKindShare(float share);
    /// Adds an example on one side, taking it off the other. Without a query, a like begins one.
    void judge(const Picture& picture, bool liked);
    /// Pushing a topic the way that it is already pushed takes the push back.
    void push(TopicPush push);
    void clear();

    [[nodiscard]] bool canGoBack() const { return position_ > 0; }
    [[nodiscard]] bool canGoForward() const { return position_ + 1 < history_.size(); }
    void goBack();
    void goForward();

Q_SIGNALS:
    /// A search for other pictures has begun, as opposed to a refinement.
    void begun();
    void queryChanged();
    void resultsChanged();
    void failed(const QString& message);

private:
    void advanceTo(std::optional<Query> query);
    void onQueryChanged();
    void onSnapshotChanged();
    void answer();

    const Session* session_;
    std::vector<std::optional<Query>> history_{std::nullopt};
    std::size_t position_ = 0;
    /// The one that the queries' pushes belong to.
    std::int64_t model_ = 0;
    std::shared_ptr<const Results> results_;
    Task ranking_;
};

} // namespace semblance::ui
