#include "core/settings/choice_labels.h"

#include "core/base/translate.h"

#include <map>

namespace semblance {

std::string labelOfChoice(std::string_view word) {
    static const std::map<std::string_view, std::string_view> labels{
        {"hdla", translatable("HDLA")},
        {"orsm", translatable("Over-Replicated Softmax")},
        {"rsm", translatable("Replicated Softmax")},
        {"rap", translatable("Rate Adapting Poisson")},
        {"pam", translatable("Pachinko allocation")},
        {"lda", translatable("Latent Dirichlet allocation")},
        {"top", translatable("The top one")},
        {"first", translatable("The first one")},
        {"all", translatable("All of them")},
        {"random", translatable("Random")},
        {"clusters", translatable("Clusters")},
        {"alike", translatable("All alike")},
        {"tree", translatable("As a tree")},
        {"adam", translatable("Adam")},
        {"sgd", translatable("Plain descent")},
        {"roots", translatable("Square roots")},
        {"raw", translatable("Raw counts")},
        {"each", translatable("Each of them")},
        {"once", translatable("Only one")},
        {"off", translatable("Off")},
        {"on", translatable("On")},
        {"small", translatable("Small")},
        {"uniform", translatable("From 0 to 1")},
        {"expected", translatable("Averages")},
        {"sampled", translatable("Samples")},
        {"distance", translatable("By distance")},
        {"direction", translatable("By direction")},
        {"scattering", translatable("Scattering")},
        {"dinov2", translatable("DINOv2")},
        {"none", translatable("Off")},
        {"siglip", translatable("SigLIP")},
        {"quick", translatable("Quick")},
        {"default", translatable("Default")},
        {"recognise", translatable("Recognition")},
        {"thorough", translatable("Thorough")},
        {"paper", translatable("As in the paper")}};
    const auto found = labels.find(word);
    return found != labels.end() ? translated(found->second) : std::string(word);
}

} // namespace semblance
