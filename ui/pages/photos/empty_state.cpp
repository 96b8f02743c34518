#include "ui/pages/photos/empty_state.h"

namespace semblance::ui {
namespace {

/// For an album or the favourites, if that has no photos whatever is searched for.
std::optional<EmptyState> emptyPicks(const Query& query, const Picks& picks) {
    const Filter& filter = query.filter;
    const bool asksNothingElse = query.browses() && query.text.empty();
    if (asksNothingElse && !missingPhotosFor(filter, picks).empty()) {
        return {{QObject::tr("These photos’ files are missing"),
                 QObject::tr("They come back here when their files do. You can also link each one "
                             "to a file above.")}};
    }
    if (const auto album = picks.albums.find(filter.album);
        album != picks.albums.end() && album->second.empty()) {
        return {
            {QObject::tr("This album is empty"),
             QObject::tr("Go to Photos, select some, and press B or drag them onto the album.")}};
    }
    if (asksNothingElse && filter == Filter{.favourites = true}) {
        return {{QObject::tr("No favourites yet"),
                 QObject::tr("Select a photo and press H, or click its heart in the inspector.")}};
    }
    return std::nullopt;
}

} // namespace

EmptyState emptyStateOf(const Results& results, const Workspace& workspace) {
    const Query& query = results.query;
    const Session& session = workspace.session;
    if (std::optional<EmptyState> state = emptyPicks(query, workspace.picks.current())) {
        return *std::move(state);
    }
    if (session.state() == Session::State::Working) {
        return {QObject::tr("Nothing found so far"),
                QObject::tr("Semblance is still going through your photos. Results appear here as "
                            "it finds them.")};
    }
    if (results.needsDownload) {
        return {QObject::tr("This search needs a download first"),
                QObject::tr("Until then, you can search for a common word such as “flowers”, or "
                            "with any whole photo of this library.")};
    }
    if (session.state() == Session::State::Stopped) {
        return {QObject::tr("Nothing found so far"),
                QObject::tr("Semblance was paused before it had seen all your photos. Choose "
                            "“Continue” below.")};
    }
    const bool hasFilters = !query.filter.passesAll() ||
                            std::ranges::any_of(results.sentence.mentions, &Mention::isFilter);
    if (hasFilters && (results.passing == 0 || !results.sentence.phrase.saysAnything())) {
        return {QObject::tr("No photo passes these filters"),
                QObject::tr("Click a filter above to remove it.")};
    }
    if (!results.sentence.phrase.namePattern.empty()) {
        return {QObject::tr("No file has such a name"),
                QObject::tr("In a name, * stands for any letters and ? for one.")};
    }
    if (session.recognition() != Recognition::ObjectsAndText) {
        return {QObject::tr("No photo has these words"),
                QObject::tr("To find photos by what they show, turn on search by description.")};
    }
    return {QObject::tr("No photo fits these words"),
            hasFilters ? QObject::tr("Try other words, or click a filter above to remove it.")
                       : QObject::tr("Try other words.")};
}

} // namespace semblance::ui
