#pragma once

#include "core/collection/collection_state.h"
#include "core/query/filter.h"

namespace semblance {

struct TopicNames;

/// One thing that some typed words may stand for.
struct Reading {
    TermKind kind = TermKind::Place;
    /// Typed as it is, it stands for this again. So that of a date is English.
    std::string label;
    PhotoIds photos;
    /// Of a date.
    When when;
    /// Of a topic's name, unless no topic of this model has that.
    std::optional<TopicId> topic;

    /// The label in the person's language.
    [[nodiscard]] std::string inWords() const;
    /// The filter that asks for this too. Absent if no filter can, or if this one asks for another
    /// of its kind already.
    [[nodiscard]] std::optional<Filter> addedTo(Filter filter) const;
};

/// All that a library has a name for. What it is made from must outlive it.
class LibraryNames {
public:
    /// `topics` may be null.
    LibraryNames(const CollectionState& collection, const TopicNames* topics, const Job& job);

    [[nodiscard]] const CollectionState& collection() const { return *collection_; }
    [[nodiscard]] const Terms& terms() const { return *terms_; }

    /// What goes by these plainWords(), in the order of their kinds. Namesakes come first as one,
    /// and then each by itself.
    [[nodiscard]] std::vector<Reading> called(const std::string& words) const;
    /// What has a name that begins so: all albums, topics and dates, and the `most` largest terms.
    [[nodiscard]] std::vector<Reading> beginningWith(const std::string& start,
                                                     std::size_t most) const;
    [[nodiscard]] Reading readingOf(const When& when) const;

private:
    void addOwnNames(const std::function<bool(const std::string&)>& fits,
                     std::vector<Reading>& readings) const;

    const CollectionState* collection_;
    const Terms* terms_;
    const TopicNames* topics_;
    const Job* job_;
    // Each has a name's plainWords(), and that name.
    std::vector<std::pair<std::string, std::string>> albums_;
    std::set<std::pair<std::string, std::string>> topicNames_;
};

} // namespace semblance
