#include "core/settings/settings.h"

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

template <auto Member>
Setting::Field inAllocation() {
    return at<&Settings::model, &ModelOptions::allocation, Member>();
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
    constexpr bool folded = false;
    using Kind = ModelKind;
    static const std::vector hdla{Kind::Hdla};
    static const std::vector undirected{Kind::Hdla, Kind::Orsm, Kind::Rsm, Kind::Rap};
    static const std::vector directed{Kind::Pam, Kind::Lda};
    // clang-format off
    static const std::vector<Setting> table{
        {"model", "Model",
         "HDLA, or one of the five models that its paper compares it with.",
         FirstLayer, words({modelNames.begin(), modelNames.end()}),
         at<&Settings::model, &ModelOptions::kind>(), prominent},
        {"sparsity", "Sparsity γ",
         "Higher means fewer topics in each photo. Too much kills topics.",
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::sparsity>(), prominent, hdla},
        {"nonnegativity", "Nonnegativity β",
         "Higher makes topics add parts to a picture and never take any away.",
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::nonnegativity>(), prominent, hdla},
        {"layers", "Topics in each layer",
         "From the bottom up. Other models have only the one that HDLA would compare.",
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
         inLearning<&LearningOptions::steps>(), prominent, undirected},
        {"orsm_words", "Hidden words",
         "How many words the model imagines for each one that it sees.",
         FirstLayer, {0.01, 10},
         at<&Settings::model, &ModelOptions::hiddenWords>(), prominent, {Kind::Orsm}},
        {"rap_trials", "Trials in each topic",
         "With 1 a topic is on or off. More gives it degrees.",
         FirstLayer, {1, 32},
         at<&Settings::model, &ModelOptions::trials>(), prominent, {Kind::Rap}},
        {"super_topics", "Super-topics",
         "Groups of topics that tend to occur together.",
         FirstLayer, {2, 128},
         inAllocation<&AllocationOptions::superTopics>(), prominent, {Kind::Pam}},
        {"lda_alpha", "Topic prior α",
         "Lower means fewer topics in each photo.",
         FirstLayer, {0.001, 50},
         inAllocation<&AllocationOptions::topicPrior>(), prominent, directed},
        {"lda_steps", "Training length",
         "Batches that the model learns from.",
         FirstLayer, {10, 100'000},
         inAllocation<&AllocationOptions::steps>(), prominent, directed},

        {"upper_sparsity", "Sparsity γ, upper layers",
         "One value for each layer from the second up; the last serves the rest.",
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperSparsity>(mostLayers - 1), folded, hdla},
        {"upper_nonnegativity", "Nonnegativity β, upper layers",
         "One value for each layer from the second up; the last serves the rest.",
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperNonnegativity>(mostLayers - 1), folded, hdla},
        {"topic_share", "Topics' share of the ranking",
         "How much the topics count in a search, beside the picture's own words and vectors.",
         UpperLayers, {0, 1},
         at<&Settings::topics, &HdlaOptions::ranking, &RankingOptions::topicShare>(), folded, hdla},
        {"compare", "Layers compared",
         "Those that the mode topics ranks by. The paper takes the top one.",
         UpperLayers, words({"top", "first", "all"}),
         at<&Settings::topics, &HdlaOptions::ranking, &RankingOptions::layers>()},
        {"upper_topics_per_photo", "Topics in a photo, upper layers",
         "One value for each layer from the second up. 0 is three times the first layer's.",
         UpperLayers, {0, 100},
         at<&Settings::topics, &HdlaOptions::upperTopicsPerPhoto>(mostLayers - 1), folded, hdla},
        {"upper_start", "Starting weights, upper layers",
         "Random, as in the paper, or each topic as a group of those below it.",
         UpperLayers, words({"random", "clusters"}),
         at<&Settings::topics, &HdlaOptions::upperStart>(), folded, hdla},
        {"sizing", "Sizing of the layers",
         "All follow the number of photos alike, or as a tree whose top stays small.",
         FirstLayer, words({"alike", "tree"}), at<&Settings::topics, &HdlaOptions::sizing>()},
        {"nouns", "Nouns",
         "How many words for what a photo shows join its patches. They need search by text.",
         Vocabulary, {0, 1024}, at<&Settings::vocabulary, &VocabularyOptions::nouns>()},
        {"scenes", "Scene words",
         "How many kinds of whole picture join its patches. They need a network.",
         Vocabulary, {0, 4096}, at<&Settings::vocabulary, &VocabularyOptions::scenes>()},
        {"noun_share", "Nouns' share",
         "Their part of a photo's words, if there are any.",
         FirstLayer, {0.01, 0.9}, at<&Settings::nounShare>()},
        {"scene_share", "Scene words' share",
         "Their part of a photo's words, if there are any.",
         FirstLayer, {0.01, 0.9}, at<&Settings::sceneShare>()},
        {"learning_rate", "Learning rate",
         "The size of each step. Too high and training goes astray.",
         FirstLayer, {0.0001, 10},
         inLearning<&LearningOptions::rate>(), folded, undirected},
        {"optimiser", "Optimiser",
         "Adam paces each weight by itself; sgd is the paper's plain descent.",
         FirstLayer, words({"adam", "sgd"}),
         inLearning<&LearningOptions::optimiser>(), folded, undirected},
        {"cd_steps", "CD steps",
         "How long the model dreams before it is compared with the photos.",
         FirstLayer, {1, 25},
         inLearning<&LearningOptions::gibbsSteps>(), folded, undirected},
        {"batch_size", "Batch size",
         "Photos in each step.",
         FirstLayer, {1, 1024},
         inLearning<&LearningOptions::batchSize>()},
        {"epochs", "Epochs",
         "Passes over the photos, in place of the training length. 0 turns it off.",
         FirstLayer, {0, 2000},
         inLearning<&LearningOptions::epochs>(), folded, undirected},
        {"input", "Input",
         "Square roots of the word counts at one length, or the paper's raw counts.",
         FirstLayer, words({"roots", "raw"}),
         at<&Settings::topics, &HdlaOptions::input>()},
        {"length", "Document length",
         "What the roots are scaled to sum to. Shorter gives topics degrees; longer, on or off.",
         FirstLayer, {1, 1024}, at<&Settings::topics, &HdlaOptions::length>()},
        {"topics_per_photo", "Topics in a photo",
         "Keeps each topic rare, so that it means one thing. 0 leaves that to γ, as in the paper.",
         FirstLayer, {0, 100}, inLearning<&LearningOptions::topicsPerPhoto>(), folded,
         {Kind::Hdla, Kind::Rsm}},
        {"growth", "Growth of the layers",
         "Past 1,024 photos, topics grow in number with this power of theirs, up to 1,024.",
         FirstLayer, {0, 1}, at<&Settings::topics, &HdlaOptions::growth>()},
        {"repeats", "Copies and bursts",
         "Whether each of them is learned from, as in the paper, or only one.",
         FirstLayer, words({"each", "once"}), at<&Settings::topics, &HdlaOptions::repeats>()},
        {"centring", "Centring",
         "Learns from how a photo differs from the average. The paper does not.",
         FirstLayer, words({"off", "on"}),
         inLearning<&LearningOptions::centred>(), folded, undirected},
        {"start", "Starting weights",
         "Small and positive, the paper's uniform draw from 0 to 1, or clusters of like photos.",
         FirstLayer, words({"small", "uniform", "clusters"}),
         inLearning<&LearningOptions::start>(), folded, undirected},
        {"visible", "Visible units",
         "Whether the model dreams in averages, or samples them as the paper does.",
         FirstLayer, words({"expected", "sampled"}),
         inLearning<&LearningOptions::visibleStep>(), folded, undirected},
        {"lda_eta", "Word prior η",
         "Lower means fewer words in each topic.",
         FirstLayer, {0.0001, 10},
         inAllocation<&AllocationOptions::wordPrior>(), folded, directed},
        {"lda_rounds", "Inference rounds",
         "How often a photo's topics are refined. More is slower and sharper.",
         FirstLayer, {2, 200},
         inAllocation<&AllocationOptions::rounds>(), folded, directed},
        {"colour_words", "Colour words",
         "How many colours are told apart. 0 ignores colour.",
         Vocabulary, {0, 4096},
         at<&Settings::vocabulary, &VocabularyOptions::colourWords>()},
        {"block", "Block size",
         "The side, in pixels of the small working picture, of what becomes one word.",
         Descriptors, numbers({4, 8, 16}),
         at<&Settings::descriptor, &DescriptorOptions::block>(), folded, {},
         DescriptorKind::Scattering},
        {"scales", "Scattering scales",
         "How many sizes of detail are measured, each twice the last.",
         Descriptors, numbers({1, 2, 3, 4}),
         at<&Settings::descriptor, &DescriptorOptions::scales>(), folded, {},
         DescriptorKind::Scattering},
        {"angles", "Scattering angles",
         "How many directions of detail are told apart.",
         Descriptors, numbers({2, 4, 6, 8, 10, 12}),
         at<&Settings::descriptor, &DescriptorOptions::angles>(), folded, {},
         DescriptorKind::Scattering},
        {"salience", "Salience",
         "How much more the subject counts than its background. 0 counts all patches alike.",
         Descriptors, {0, mostSalience}, at<&Settings::descriptor, &DescriptorOptions::salience>(),
         folded, {}, DescriptorKind::Dinov2},
        {"token_axes", "Axes of a patch",
         "How many of the ways in which the network's patches differ are kept.",
         Descriptors, {8, 256}, at<&Settings::descriptor, &DescriptorOptions::tokenAxes>(),
         folded, {}, DescriptorKind::Dinov2},
        {"token_match", "Patches to words",
         "Whether a patch gets the nearest word, or the one that points most nearly its way.",
         Descriptors, words({"distance", "direction"}),
         at<&Settings::descriptor, &DescriptorOptions::tokenMatch>(), folded, {},
         DescriptorKind::Dinov2},
        {"descriptor", "Descriptor",
         "Texture by wavelets, or objects by a network: one download, slower indexing.",
         Descriptors, words({"scattering", "dinov2"}),
         at<&Settings::descriptor, &DescriptorOptions::kind>()},
        {"embedding", "Search by text",
         "SigLIP finds photos by words and ranks pictures better: a large download, slower indexing.",
         Descriptors, words({"none", "siglip"}),
         at<&Settings::descriptor, &DescriptorOptions::embedding>()},
        {"seed", "Seed",
         "The same seed gives the same model. Another shows how much is luck.",
         Vocabulary, {0, std::numeric_limits<int>::max()},
         at<&Settings::seed>()},
    };
    // clang-format on
    return table;
}

} // namespace semblance
