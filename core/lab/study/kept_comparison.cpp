#include "core/lab/study/kept_comparison.h"

#include "core/base/checksum.h"
#include "core/store/library.h"

namespace semblance {

void writeAttempt(BlobWriter& out, const Attempt& attempt) {
    const RetrievalScores& scores = attempt.retrieval;
    for (const auto& measure : retrievalMeasures) {
        out.number(scores.*measure.value);
    }
    for (const double precision : scores.precisionByRecall) {
        out.number(precision);
    }
    for (const Index count :
         {scores.queries, scores.marked, scores.markedAcross, attempt.liveTopics}) {
        out.number(count);
    }
}

Attempt readAttempt(BlobReader& in) {
    Attempt attempt;
    RetrievalScores& scores = attempt.retrieval;
    for (const auto& measure : retrievalMeasures) {
        scores.*measure.value = in.number<double>();
    }
    for (double& precision : scores.precisionByRecall) {
        precision = in.number<double>();
    }
    for (Index* count :
         {&scores.queries, &scores.marked, &scores.markedAcross, &attempt.liveTopics}) {
        *count = in.number<Index>();
    }
    return attempt;
}

void writeGeneralisation(BlobWriter& out, const Generalisation& result) {
    for (const auto& measure : generalisationMeasures) {
        out.number(result.*measure.value);
    }
    out.number(static_cast<std::int32_t>(result.curve.size()));
    for (const auto& [step, perplexity, completion] : result.curve) {
        out.number(step);
        out.number(perplexity);
        out.number(completion);
    }
}

Generalisation readGeneralisation(BlobReader& in) {
    Generalisation result;
    for (const auto& measure : generalisationMeasures) {
        result.*measure.value = in.number<double>();
    }
    result.curve.resize(in.integer(0, 1000));
    for (PerplexityPoint& point : result.curve) {
        point = {in.number<int>(), in.number<double>(), in.number<double>()};
    }
    return result;
}

void KeptComparison::store(Library& library) const {
    BlobWriter out;
    out.number(model);
    out.number(static_cast<std::int32_t>(descriptor));
    out.number(photos);
    out.bytes(asBytes(truth));
    out.number(static_cast<std::int32_t>(comparison.mode));
    for (const auto& [name, attempts] : comparison.standings) {
        out.bytes(asBytes(name));
        out.number(static_cast<std::int32_t>(attempts.size()));
        for (const Attempt& attempt : attempts) {
            writeAttempt(out, attempt);
            out.number(attempt.seed);
            out.number(static_cast<std::int32_t>(attempt.generalisation.has_value()));
            if (attempt.generalisation) {
                writeGeneralisation(out, *attempt.generalisation);
            }
        }
    }
    library.catalogue().setMeta("comparison", asText(withChecksum(out.take())));
}

KeptComparison KeptComparison::load(Library& library) {
    const std::optional<std::string> blob = library.catalogue().meta("comparison");
    if (!blob) {
        return {};
    }
    BlobReader in(verified(asBytes(*blob)));
    KeptComparison kept{.model = in.number<ModelId>(),
                        .descriptor = static_cast<DescriptorKind>(in.integer(0, 1)),
                        .photos = in.number<Index>(),
                        .truth = std::string(asText(in.bytes()))};
    kept.comparison.mode = static_cast<Mode>(in.integer(0, modeNames.size() - 1));
    while (!in.atEnd()) {
        Standing& standing =
            kept.comparison.standings.emplace_back(Standing{std::string(asText(in.bytes()))});
        standing.attempts.resize(in.integer(1, 1000));
        for (Attempt& attempt : standing.attempts) {
            attempt = readAttempt(in);
            attempt.seed = in.number<int>();
            if (in.integer(0, 1) == 1) {
                attempt.generalisation = readGeneralisation(in);
            }
        }
    }
    return kept;
}

} // namespace semblance
