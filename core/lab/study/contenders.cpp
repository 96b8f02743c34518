#include "core/lab/study/comparison.h"
#include "core/lab/study/text.h"
#include "core/settings/presets.h"

namespace semblance {

Contender contenderFor(ModelKind model, Settings settings) {
    settings.model.kind = model;
    return {std::string(modelNames.at(static_cast<std::size_t>(model))), std::move(settings)};
}

Contender contenderFor(const std::string& variant, Settings settings) {
    if (variant == "words") {
        return {variant, std::move(settings), true};
    }
    if (variant.find('=') == std::string::npos) {
        return {variant, loadPreset(variant, settings)};
    }
    for (const std::string& assignment : piecesOf(variant, " ")) {
        applyAssignment(settings, assignment);
    }
    return {variant, std::move(settings)};
}

std::vector<Contender> studyVariants(Settings settings) {
    settings.model.kind = ModelKind::Hdla;
    const auto hdlaWith = [&](const char* name, const std::string& changes) {
        return Contender{name, contenderFor(changes, settings).settings};
    };
    const std::string noBeta = "nonnegativity=0 upper_nonnegativity=0 ";
    const std::string noGamma = "sparsity=0 upper_sparsity=0 ";
    Contender paper = contenderFor("paper", settings);
    paper.settings.descriptor = settings.descriptor;
    paper.settings.vocabulary = settings.vocabulary;
    paper.settings.colourWeight = settings.colourWeight;

    return {hdlaWith("hdla, no nonnegativity", noBeta), hdlaWith("hdla, no sparsity", noGamma),
            hdlaWith("hdla, neither", noBeta + noGamma), paper, contenderFor("words", settings)};
}

} // namespace semblance
