#include "core/collection/settings.h"

#include <limits>
#include <type_traits>

namespace semblance {
namespace {

/// The field reached by a chain of member pointers from Settings.
template <auto... Members>
Setting::Field at(int longestList = 0) {
    constexpr auto member = [](auto& settings) -> auto& { return (settings.*....*Members); };
    using Type = std::remove_cvref_t<decltype(member(std::declval<Settings&>()))>;
    if constexpr (std::is_class_v<Type>) {
        return {
            std::is_integral_v<typename Type::value_type>, longestList,
            [=](const Settings& s) { return Setting::Value(member(s).begin(), member(s).end()); },
            [=](Settings& s, const Setting::Value& v) { member(s).assign(v.begin(), v.end()); }};
    } else {
        using Number = std::conditional_t<std::is_floating_point_v<Type>, Type, int>;
        return {std::is_integral_v<Number>, 0,
                [=](const Settings& s) {
                    return Setting::Value{static_cast<double>(static_cast<Number>(member(s)))};
                },
                [=](Settings& s, const Setting::Value& v) {
                    member(s) = static_cast<Type>(static_cast<Number>(v.front()));
                }};
    }
}

template <auto Member>
Setting::Field inLearning() {
    return at<&Settings::topics, &HdlaOptions::learning, Member>();
}

Setting::Range numbers(std::vector<double> only) {
    return {only.front(), only.back(), std::move(only)};
}

Setting::Range words(std::vector<std::string_view> words) {
    return {0, static_cast<double>(words.size() - 1), {}, std::move(words)};
}

} // namespace

const std::vector<Setting>& settingsTable() {
    using enum Stage;
    constexpr bool prominent = true;
    // clang-format off
    static const std::vector<Setting> table{
        {"sparsity", "Sparsity γ",
         "Higher means fewer topics in each photo. Too much kills topics.",
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::sparsity>(), prominent},
        {"nonnegativity", "Nonnegativity β",
         "Higher makes topics add parts to a picture and never take any away.",
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::nonnegativity>(), prominent},
        {"layers", "Topics in each layer",
         "From the bottom up. Each layer finds patterns in the one below.",
         FirstLayer, {2, 4096},
         at<&Settings::topics, &HdlaOptions::layers>(mostLayers), prominent},
        {"words", "Texture words",
         "How many kinds of texture are told apart.",
         Vocabulary, {8, 16'384},
         at<&Settings::vocabulary, &VocabularyOptions::textureWords>(), prominent},
        {"colour_weight", "Colour weight",
         "How much colour counts beside texture.",
         FirstLayer, {0.01, 10},
         at<&Settings::colourWeight>(), prominent},
        {"steps", "Training length",
         "Batches that each layer learns from. More is slower and a little better.",
         FirstLayer, {10, 100'000},
         inLearning<&LearningOptions::steps>(), prominent},

        {"upper_sparsity", "Sparsity γ, upper layers",
         "One value for each layer from the second up; the last serves the rest.",
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperSparsity>(mostLayers - 1)},
        {"upper_nonnegativity", "Nonnegativity β, upper layers",
         "One value for each layer from the second up; the last serves the rest.",
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperNonnegativity>(mostLayers - 1)},
        {"learning_rate", "Learning rate",
         "The size of each step. Too high and training goes astray.",
         FirstLayer, {0.0001, 10},
         inLearning<&LearningOptions::rate>()},
        {"optimiser", "Optimiser",
         "Adam paces each weight by itself; sgd is the paper's plain descent.",
         FirstLayer, words({"adam", "sgd"}),
         inLearning<&LearningOptions::optimiser>()},
        {"cd_steps", "CD steps",
         "How long the model dreams before it is compared with the photos.",
         FirstLayer, {1, 25},
         inLearning<&LearningOptions::gibbsSteps>()},
        {"batch_size", "Batch size",
         "Photos in each step.",
         FirstLayer, {1, 1024},
         inLearning<&LearningOptions::batchSize>()},
        {"epochs", "Epochs",
         "Passes over the photos, in place of the training length. 0 turns it off.",
         FirstLayer, {0, 2000},
         inLearning<&LearningOptions::epochs>()},
        {"input", "Input",
         "Square roots of the word counts at one length, or the paper's raw counts.",
         FirstLayer, words({"roots", "raw"}),
         at<&Settings::topics, &HdlaOptions::input>()},
        {"centring", "Centring",
         "Learns from how a photo differs from the average. The paper does not.",
         FirstLayer, words({"off", "on"}),
         inLearning<&LearningOptions::centred>()},
        {"start", "Starting weights",
         "Small and positive, or the paper's uniform draw from 0 to 1.",
         FirstLayer, words({"small", "uniform"}),
         inLearning<&LearningOptions::start>()},
        {"visible", "Visible units",
         "Whether the model dreams in averages, or samples them as the paper does.",
         FirstLayer, words({"expected", "sampled"}),
         inLearning<&LearningOptions::visibleStep>()},
        {"colour_words", "Colour words",
         "How many colours are told apart. 0 ignores colour.",
         Vocabulary, {0, 4096},
         at<&Settings::vocabulary, &VocabularyOptions::colourWords>()},
        {"block", "Block size",
         "The side, in pixels of the small working picture, of what becomes one word.",
         Descriptors, numbers({4, 8, 16}),
         at<&Settings::descriptor, &DescriptorOptions::block>()},
        {"scales", "Scattering scales",
         "How many sizes of detail are measured, each twice the last.",
         Descriptors, numbers({1, 2, 3, 4}),
         at<&Settings::descriptor, &DescriptorOptions::scales>()},
        {"angles", "Scattering angles",
         "How many directions of detail are told apart.",
         Descriptors, numbers({2, 4, 6, 8, 10, 12}),
         at<&Settings::descriptor, &DescriptorOptions::angles>()},
        {"descriptor", "Descriptor",
         "How a block of a picture is described.",
         Descriptors, words({"scattering"}),
         at<&Settings::descriptor, &DescriptorOptions::kind>()},
        {"seed", "Seed",
         "The same seed gives the same model. Another shows how much is luck.",
         Vocabulary, {0, std::numeric_limits<int>::max()},
         at<&Settings::seed>()},
    };
    // clang-format on
    return table;
}

} // namespace semblance
