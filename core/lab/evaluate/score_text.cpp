#include "core/lab/evaluate/score_text.h"

#include "core/base/error.h"

#include <set>
#include <sstream>

namespace semblance {
namespace {

std::map<std::string, std::set<PhotoId>> photosByText(const GroundTruth& truth,
                                                      const TextQuestions& questions) {
    std::map<std::string, std::set<PhotoId>> byText;
    for (const auto& [label, photos] : truth.photosByLabel()) {
        std::istringstream name(label.substr(label.rfind('/') + 1));
        for (std::string text; questions.byWord ? name >> text : std::getline(name, text);) {
            byText[text].insert(photos.begin(), photos.end());
        }
    }
    std::erase_if(byText, [&](const auto& entry) {
        return std::ssize(entry.second) < questions.leastPhotos;
    });
    return byText;
}

} // namespace

std::vector<TextScore> scoreText(const CollectionState& collection, const GroundTruth& truth,
                                 const TextQuestions& questions, Job& job) {
    const auto byText = photosByText(truth, questions);
    if (byText.empty()) {
        throw Error(fmt::format("nothing to score: no label has {} or more photos. Unless a table "
                                "is given, sub-folders are the labels",
                                questions.leastPhotos));
    }
    std::vector<TextScore> scores;
    job.begin("Scoring the texts", std::ssize(byText));
    for (const auto& [text, labelled] : byText) {
        std::set<PhotoId> relevant;
        std::ranges::transform(labelled, std::inserter(relevant, relevant.end()),
                               std::bind_front(&FilePairs::shownFor, &collection.catalogue->pairs));
        Hits hits;
        double likely = 0;
        double rightly = 0;
        for (const Match& match : answer({.text = text}, collection, job).matches) {
            hits.push_back(relevant.contains(match.photo));
            likely += match.group == Group::Likely ? 1 : 0;
            rightly += match.group == Group::Likely && hits.back() ? 1 : 0;
        }
        scores.push_back({text, std::ssize(relevant), averagePrecision(hits), precisionAt(hits, 10),
                          2 * rightly / (likely + static_cast<double>(relevant.size()))});
        job.advance();
    }
    return scores;
}

} // namespace semblance
