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

std::string percentDecoded(std::string_view name) {
    std::string decoded;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view digits = name.substr(at + 1, 2);
        std::uint8_t byte = 0;
        const bool escape =
            name[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
        decoded += escape ? static_cast<char>(byte) : name[at];
        at += escape ? 2 : 0;
    }
    return decoded;
}

/// As in trec_eval, a negative grade is not relevant.
Grade gradeIn(const TextRow& row) {
    const std::optional<double> grade = numberIn(row.cells.back());
    if (row.cells.size() != 4 || !grade) {
        throw Error(fmt::format("line {}: '{:.200}' is not of the form QUERY 0 PHOTO GRADE",
                                row.line, fmt::to_string(fmt::join(row.cells, " "))));
    }
    if (*grade > bestGrade || *grade != std::floor(*grade)) {
        throw Error(fmt::format("line {}: a grade is 0, 1, 2 or 3, not {}", row.line, *grade));
    }
    return static_cast<Grade>(std::max(*grade, 0.0));
}

} // namespace

GroundTruth readQrels(std::string_view text, PhotoNames& names) {
    std::map<PhotoId, Question> questions;
    for (const TextRow& row : wordRows(text)) {
        const Grade grade = gradeIn(row);
        const auto photoAt = [&](std::size_t column) {
            const Photo* literal = names.find(row.cells[column]);
            return literal ? literal : names.require(percentDecoded(row.cells[column]), row.line);
        };
        const Photo* query = photoAt(0);
        const Photo* photo = photoAt(2);
        if (query && photo) {
            Question& question = questions[query->key.id];
            question.photo = query->key.id;
            if (question.judgements.try_emplace(photo->key.id, grade).first->second != grade) {
                throw Error(fmt::format("line {}: an earlier line gives '{}' another grade",
                                        row.line, row.cells[2]));
            }
        }
    }
    if (questions.empty()) {
        throw Error("it judges no photo of the collection");
    }
    GroundTruth truth;
    for (auto& [photo, question] : questions) {
        truth.addQuestion(std::move(question));
    }
    return truth;
}

std::string TrecExport::nameOf(PhotoId photo) const {
    return percentEncoded(catalog_->find(photo)->file.path);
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
    std::string text;
    for (const auto& [query, answer] : answers_) {
        for (const auto& [photo, grade] : answer.relevant) {
            text += fmt::format("{} 0 {} {}\n", query, nameOf(photo), gainOf(grade));
        }
    }
    return text;
}

} // namespace semblance
