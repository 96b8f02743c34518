#include "core/lab/study/trec.h"

#include "core/base/error.h"
#include "core/lab/study/text.h"

#include <fmt/format.h>

#include <charconv>

namespace semblance {
namespace {

std::string percentEncoded(std::string_view name) {
    std::string encoded;
    for (const std::uint8_t byte : asBytes(name)) {
        if (byte <= ' ' || byte > '~' || byte == '%' || byte == '#') {
            encoded += fmt::format("%{:02X}", byte);
        } else {
            encoded += static_cast<char>(byte);
        }
    }
    return encoded;
}

} // namespace

std::string TrecExport::nameOf(PhotoId photo) const {
    return percentEncoded(catalogue_->find(photo)->file.path);
}

void TrecExport::add(const Question& question, std::span<const PhotoId> ranking) {
    const auto kept = ranking.first(std::min(depth_, ranking.size()));
    Answer answer{.ranking = {kept.begin(), kept.end()}};
    for (const PhotoId photo : ranking) {
        if (const Grade grade = truth_->gradeOf(question, photo).value_or(0); grade > 0) {
            answer.relevant.emplace_back(photo, grade);
        }
    }
    std::ranges::sort(answer.relevant);
    const std::scoped_lock lock(mutex_);
    answers_[question.name.empty() ? nameOf(question.photo) : percentEncoded(question.name)] =
        std::move(answer);
}

std::string TrecExport::run() const {
    std::string text;
    for (const auto& [query, answer] : answers_) {
        for (std::size_t place = 0; place < answer.ranking.size(); ++place) {
            text += fmt::format("{} Q0 {} {} {} semblance\n", query, nameOf(answer.ranking[place]),
                                place + 1, answer.ranking.size() - place);
        }
    }
    return text;
}

std::string TrecExport::qrels() const {
    Grade highest = 0;
    for (const auto& [query, answer] : answers_) {
        for (const auto& [photo, grade] : answer.relevant) {
            highest = std::max(highest, grade);
        }
    }
    // Gains of 1 and 3 look like grades, so the column that trec_eval ignores then gives the scale.
    const auto iteration = highest == bestGrade - 1 ? gainOf(bestGrade) : 0;
    std::string text;
    for (const auto& [query, answer] : answers_) {
        for (const auto& [photo, grade] : answer.relevant) {
            text += fmt::format("{} {} {} {}\n", query, iteration, nameOf(photo), gainOf(grade));
        }
    }
    return text;
}

} // namespace semblance
