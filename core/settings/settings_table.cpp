#include "core/settings/settings.h"

#include "core/base/translate.h"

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
        {"model", translatable("Model"),
         translatable("Choose HDLA, or one of the five models that its paper compares it with."),
         FirstLayer, words({modelNames.begin(), modelNames.end()}),
         at<&Settings::model, &ModelOptions::kind>(), prominent},
        {"sparsity", translatable("Sparsity γ"),
         translatable("A higher value leaves each photo fewer topics. With too much, topics "
                      "die."),
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::sparsity>(), prominent, hdla},
        {"nonnegativity", translatable("Nonnegativity β"),
         translatable("A higher value makes topics add parts to a picture and never take any "
                      "away."),
         FirstLayer, {0, 20},
         at<&Settings::topics, &HdlaOptions::first, &Constraints::nonnegativity>(), prominent, hdla},
        {"layers", translatable("Topics in each layer"),
         translatable("The first number is for the first layer. Other models have a single "
                      "layer."),
         FirstLayer, {2, 4096},
         at<&Settings::topics, &HdlaOptions::layers>(mostLayers), prominent},
        {"words", translatable("Texture words"),
         translatable("This is how many kinds of texture the model tells apart."),
         Vocabulary, {8, 16'384},
         at<&Settings::vocabulary, &VocabularyOptions::textureWords>(), prominent},
        {"colour_weight", translatable("Colour weight"),
         translatable("This is how much colour counts beside texture."),
         FirstLayer, {0.01, 10},
         at<&Settings::colourWeight>(), prominent},
        {"steps", translatable("Training length"),
         translatable("Each layer learns from this many batches. More is slower and a little "
                      "better."),
         FirstLayer, {10, 100'000},
         inLearning<&LearningOptions::steps>(), prominent, undirected},
        {"orsm_words", translatable("Hidden words"),
         translatable("The model imagines this many words for each one that it sees."),
         FirstLayer, {0.01, 10},
         at<&Settings::model, &ModelOptions::hiddenWords>(), prominent, {Kind::Orsm}},
        {"rap_trials", translatable("Trials in each topic"),
         translatable("With 1, a topic is either on or off. With more, it has degrees."),
         FirstLayer, {1, 32},
         at<&Settings::model, &ModelOptions::trials>(), prominent, {Kind::Rap}},
        {"super_topics", translatable("Super-topics"),
         translatable("These are groups of topics that tend to occur together."),
         FirstLayer, {2, 128},
         inAllocation<&AllocationOptions::superTopics>(), prominent, {Kind::Pam}},
        {"lda_alpha", translatable("Topic prior α"),
         translatable("A lower value leaves each photo fewer topics."),
         FirstLayer, {0.001, 50},
         inAllocation<&AllocationOptions::topicPrior>(), prominent, directed},
        {"lda_steps", translatable("Training length"),
         translatable("The model learns from this many batches."),
         FirstLayer, {10, 100'000},
         inAllocation<&AllocationOptions::steps>(), prominent, directed},

        {"upper_sparsity", translatable("Sparsity γ, upper layers"),
         translatable("Give a value for each layer from the second up. The last one serves the "
                      "rest."),
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperSparsity>(mostLayers - 1), folded, hdla},
        {"upper_nonnegativity", translatable("Nonnegativity β, upper layers"),
         translatable("Give a value for each layer from the second up. The last one serves the "
                      "rest."),
         UpperLayers, {0, 20},
         at<&Settings::topics, &HdlaOptions::upperNonnegativity>(mostLayers - 1), folded, hdla},
        {"topic_share", translatable("Topics' share of the ranking"),
         translatable("This is how much topics count in a search, beside a picture's own words "
                      "and vectors."),
         UpperLayers, {0, 1},
         at<&Settings::topics, &HdlaOptions::ranking, &RankingOptions::topicShare>(), folded, hdla},
        {"compare", translatable("Layers compared"),
         translatable("A search by topics compares these layers. The paper takes the top one."),
         UpperLayers, words({"top", "first", "all"}),
         at<&Settings::topics, &HdlaOptions::ranking, &RankingOptions::layers>()},
        {"upper_topics_per_photo", translatable("Topics in a photo, upper layers"),
         translatable("Give a value for each layer from the second up. 0 means three times the "
                      "first layer's."),
         UpperLayers, {0, 100},
         at<&Settings::topics, &HdlaOptions::upperTopicsPerPhoto>(mostLayers - 1), folded, hdla},
        {"upper_start", translatable("Starting weights, upper layers"),
         translatable("They can start at random, as in the paper, or as groups of the topics "
                      "below."),
         UpperLayers, words({"random", "clusters"}),
         at<&Settings::topics, &HdlaOptions::upperStart>(), folded, hdla},
        {"sizing", translatable("Sizing of the layers"),
         translatable("All layers can grow alike with the number of photos, or as a tree whose "
                      "top stays small."),
         FirstLayer, words({"alike", "tree"}), at<&Settings::topics, &HdlaOptions::sizing>()},
        {"nouns", translatable("Nouns"),
         translatable("This many words for what a photo shows join its patches. They need "
                      "search by text."),
         Vocabulary, {0, 1024}, at<&Settings::vocabulary, &VocabularyOptions::nouns>()},
        {"scenes", translatable("Scene words"),
         translatable("This many kinds of whole picture join a photo's patches. They need "
                      "recognition."),
         Vocabulary, {0, 4096}, at<&Settings::vocabulary, &VocabularyOptions::scenes>()},
        {"noun_share", translatable("Nouns' share"),
         translatable("Nouns make up this part of a photo's words, if there are any."),
         FirstLayer, {0.01, 0.9}, at<&Settings::nounShare>()},
        {"scene_share", translatable("Scene words' share"),
         translatable("Scene words make up this part of a photo's words, if there are any."),
         FirstLayer, {0.01, 0.9}, at<&Settings::sceneShare>()},
        {"learning_rate", translatable("Learning rate"),
         translatable("This is the size of each step. If it is too high, training goes astray."),
         FirstLayer, {0.0001, 10},
         inLearning<&LearningOptions::rate>(), folded, undirected},
        {"optimiser", translatable("Optimiser"),
         translatable("Adam paces each weight by itself. The paper uses plain gradient "
                      "descent, or SGD."),
         FirstLayer, words({"adam", "sgd"}),
         inLearning<&LearningOptions::optimiser>(), folded, undirected},
        {"cd_steps", translatable("CD steps"),
         translatable("The model dreams for this many steps before it is compared with the "
                      "photos."),
         FirstLayer, {1, 25},
         inLearning<&LearningOptions::gibbsSteps>(), folded, undirected},
        {"batch_size", translatable("Batch size"),
         translatable("Each step of training looks at this many photos."),
         FirstLayer, {1, 1024},
         inLearning<&LearningOptions::batchSize>()},
        {"epochs", translatable("Epochs"),
         translatable("Training passes over the photos this often. With 0, the training length "
                      "counts instead."),
         FirstLayer, {0, 2000},
         inLearning<&LearningOptions::epochs>(), folded, undirected},
        {"input", translatable("Input"),
         translatable("The model reads square roots of the word counts, or the raw counts as "
                      "in the paper."),
         FirstLayer, words({"roots", "raw"}),
         at<&Settings::topics, &HdlaOptions::input>()},
        {"length", translatable("Document length"),
         translatable("The roots are scaled to this sum. Short gives topics degrees, and long "
                      "turns them on or off."),
         FirstLayer, {1, 1024}, at<&Settings::topics, &HdlaOptions::length>()},
        {"topics_per_photo", translatable("Topics in a photo"),
         translatable("This keeps each topic rare, so that it means one thing. The paper's 0 "
                      "leaves that to γ."),
         FirstLayer, {0, 100}, inLearning<&LearningOptions::topicsPerPhoto>(), folded,
         {Kind::Hdla, Kind::Rsm}},
        {"growth", translatable("Growth of the layers"),
         translatable("Past 1,024 photos, the topics grow with this power of their number, up "
                      "to 1,024 topics."),
         FirstLayer, {0, 1}, at<&Settings::topics, &HdlaOptions::growth>()},
        {"repeats", translatable("Copies and bursts"),
         translatable("The model learns from each of them, as in the paper, or from only one."),
         FirstLayer, words({"each", "once"}), at<&Settings::topics, &HdlaOptions::repeats>()},
        {"centring", translatable("Centring"),
         translatable("The model learns from how a photo differs from the average. The paper's "
                      "does not."),
         FirstLayer, words({"off", "on"}),
         inLearning<&LearningOptions::centred>(), folded, undirected},
        {"start", translatable("Starting weights"),
         translatable("They start small, as the paper's draw from 0 to 1, or as clusters of "
                      "alike photos."),
         FirstLayer, words({"small", "uniform", "clusters"}),
         inLearning<&LearningOptions::start>(), folded, undirected},
        {"visible", translatable("Visible units"),
         translatable("The model dreams in averages, or draws samples as in the paper."),
         FirstLayer, words({"expected", "sampled"}),
         inLearning<&LearningOptions::visibleStep>(), folded, undirected},
        {"lda_eta", translatable("Word prior η"),
         translatable("A lower value leaves each topic fewer words."),
         FirstLayer, {0.0001, 10},
         inAllocation<&AllocationOptions::wordPrior>(), folded, directed},
        {"lda_rounds", translatable("Inference rounds"),
         translatable("A photo's topics are refined this often. More is slower and sharper."),
         FirstLayer, {2, 200},
         inAllocation<&AllocationOptions::rounds>(), folded, directed},
        {"colour_words", translatable("Colour words"),
         translatable("This is how many colours the model tells apart. With 0, it ignores "
                      "colour."),
         Vocabulary, {0, 4096},
         at<&Settings::vocabulary, &VocabularyOptions::colourWords>()},
        {"block", translatable("Block size"),
         translatable("A square of this many pixels across, in the small working picture, "
                      "becomes one word."),
         Descriptors, numbers({4, 8, 16}),
         at<&Settings::descriptor, &DescriptorOptions::block>(), folded, {},
         DescriptorKind::Scattering},
        {"scales", translatable("Scattering scales"),
         translatable("This many sizes of detail are measured, each twice the last."),
         Descriptors, numbers({1, 2, 3, 4}),
         at<&Settings::descriptor, &DescriptorOptions::scales>(), folded, {},
         DescriptorKind::Scattering},
        {"angles", translatable("Scattering angles"),
         translatable("This many directions of detail are told apart."),
         Descriptors, numbers({2, 4, 6, 8, 10, 12}),
         at<&Settings::descriptor, &DescriptorOptions::angles>(), folded, {},
         DescriptorKind::Scattering},
        {"salience", translatable("Salience"),
         translatable("The subject counts this much more than its background. With 0, all "
                      "patches count alike."),
         Descriptors, {0, mostSalience}, at<&Settings::descriptor, &DescriptorOptions::salience>(),
         folded, {}, DescriptorKind::Dinov2},
        {"token_axes", translatable("Axes of a patch"),
         translatable("The model keeps this many of the ways in which patches differ."),
         Descriptors, {8, 256}, at<&Settings::descriptor, &DescriptorOptions::tokenAxes>(),
         folded, {}, DescriptorKind::Dinov2},
        {"token_match", translatable("Patches to words"),
         translatable("A patch gets the nearest word, or the one that points most nearly its "
                      "way."),
         Descriptors, words({"distance", "direction"}),
         at<&Settings::descriptor, &DescriptorOptions::tokenMatch>(), folded, {},
         DescriptorKind::Dinov2},
        {"descriptor", translatable("Descriptor"),
         translatable("Scattering sees texture. DINOv2 sees objects, but needs a download and "
                      "more time."),
         Descriptors, words({"scattering", "dinov2"}),
         at<&Settings::descriptor, &DescriptorOptions::kind>()},
        {"embedding", translatable("Search by text"),
         translatable("SigLIP finds photos by words and ranks them better, but needs a large "
                      "download and more time."),
         Descriptors, words({"none", "siglip"}),
         at<&Settings::descriptor, &DescriptorOptions::embedding>()},
        {"seed", translatable("Seed"),
         translatable("The same seed gives the same model. Another one shows how much is luck."),
         Vocabulary, {0, std::numeric_limits<int>::max()},
         at<&Settings::seed>()},
    };
    // clang-format on
    return table;
}

} // namespace semblance
