#pragma once

#include "core/query/pipeline.h"
#include "ui/async/task.h"

namespace semblance::ui {

class Session;

/// The query in force, those before and after it, and its results. It is answered again whenever
/// the model or the photos change.
class SearchState : public QObject {
    Q_OBJECT

public:
    explicit SearchState(const Session& session);

    [[nodiscard]] const Query& query() const { return history_[position_]; }
    /// False while the person is only browsing.
    [[nodiscard]] bool searching() const { return !query().browses(); }
    /// Null until a query has been answered. While the next is under way, these are the last one's.
    [[nodiscard]] const std::shared_ptr<const Results>& results() const { return results_; }
    [[nodiscard]] bool busy() const { return answering_.busy(); }

    void begin(std::vector<Example> examples);
    /// All strokes of one sketch are one step in the history. Null ends the search.
    void sketch(std::shared_ptr<const Image> painted);
    /// Makes a step of a change to the filter, whether or not there is a search.
    void refilter(const std::function<void(Filter&)>& edit);
    /// Sets the query's text. All that is typed in one go is one step in the history.
    void type(const QString& text);
    void finishTyping() { typing_ = false; }

    /// Those that a text may find.
    void setTopicNames(const TopicNames& names);
    /// Null until there are any.
    [[nodiscard]] const std::shared_ptr<const TopicNames>& topicNames() const {
        return topicNames_;
    }
    /// Makes a step of a change to the text and the filter together.
    void reword(std::string text, Filter filter);

    /// Makes an edited copy of the query the next step in the history.
    void refine(const std::function<void(Query&)>& edit);
    /// Edits the query without a step of its own, as a slider or a filter does.
    void adjust(const std::function<void(Query&)>& edit);
    /// Adds an example on one side, taking it off the other. While browsing, a like begins a
    /// search.
    void judge(const Picture& picture, bool liked);
    /// Pushing a topic the way that it is already pushed takes the push back.
    void push(TopicPush push);
    /// Makes it the next step as it is. `returning` if the person has been there before.
    void show(Query query, bool returning = false);
    /// Browses all that pass, whatever was searched for.
    void browse(Filter filter);
    /// Whether the query in force was come back to, so that the person expects their old place.
    [[nodiscard]] bool returning() const { return returning_; }
    /// Goes back to browsing.
    void clear();

    /// Makes a step that changes nothing, so that going back keeps the query.
    void repeat();
    /// The place of the query in force in the history.
    [[nodiscard]] std::size_t step() const { return position_; }
    [[nodiscard]] bool canGoBack() const { return position_ > 0; }
    [[nodiscard]] bool canGoForward() const { return position_ + 1 < history_.size(); }
    void goBack();
    void goForward();
    /// Browses all photos, with no step before or after that.
    void forgetHistory();

Q_SIGNALS:
    /// A search for other pictures has begun, as opposed to a refinement.
    void begun();
    void queryChanged();
    void wentBack(std::size_t fromStep);
    void resultsChanged();
    void progressed(const semblance::Progress& progress);
    void failed(const QString& message);

private:
    /// The query in force with other examples, and no text or anything else that refined the old
    /// ones.
    [[nodiscard]] Query withExamples(std::vector<Example> examples) const;
    void advanceTo(Query query, bool returning = false);
    void onQueryChanged(bool returning = false);
    [[nodiscard]] Query withFilter(Query query, Filter filter) const;
    void onCatalogueChanged();
    void onSnapshotChanged();
    [[nodiscard]] bool hasStaleWriting() const;
    void refresh();
    void ask();

    const Session* session_;
    std::vector<Query> history_{Query{.findsNames = true}};
    std::size_t position_ = 0;
    /// Whether the step in force was made by typing that may go on.
    bool typing_ = false;
    bool returning_ = false;
    /// The order to go back to after an album's own.
    PhotoOrder usualOrder_ = PhotoOrder::NewestFirst;
    std::shared_ptr<const Listing> listing_;
    std::weak_ptr<const Picks> askedPicks_;
    std::shared_ptr<const TopicNames> topicNames_;
    /// The one that the queries' topics belong to.
    std::int64_t model_ = 0;
    std::shared_ptr<const Results> results_;
    /// What the latest answer was asked of.
    std::weak_ptr<const Catalogue> askedCatalogue_;
    std::weak_ptr<const Snapshot> askedSnapshot_;
    std::weak_ptr<const EmbeddingIndex> askedEmbeddings_;
    std::weak_ptr<const EmbeddingIndex> askedKeyframeEmbeddings_;
    bool askedWithWriting_ = false;
    std::int64_t askedAnalyses_ = 0;
    std::weak_ptr<const TopicNames> askedNames_;
    Task answering_;
};

} // namespace semblance::ui
