#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/collection/locations.h"
#include "core/explain/canvas.h"
#include "core/media/decoder_requests.h"

namespace semblance::cli {
namespace {

struct PreviewArguments {
    std::string image;
    std::string out;
    int size = std::numeric_limits<int>::max();
};

void runPreview(const CommonArguments& common, const PreviewArguments& arguments, const Job& job) {
    checkOutSpares(arguments.image, arguments.out);
    checkOutsideKnownPhotoFolders(arguments.out);
    checkReplaceable(arguments.out);
    const Image image = loadPhotoApart({arguments.image}, {arguments.size, arguments.size}, job);
    writeFile(arguments.out, encodePng(image));
    if (common.json) {
        Json result{{"width", image.size.width}, {"height", image.size.height}};
        setPath(result, "out", arguments.out);
        printJson(result);
    }
}

} // namespace

void addPreviewCommand(CommandLine& line) {
    auto arguments = std::make_shared<PreviewArguments>();
    CLI::App& app = line.addCommandWithoutFolder(
        "preview", "Write a picture as the viewer shows it",
        [=](const CommonArguments& common, Job& job) { runPreview(common, *arguments, job); });
    app.add_option("IMAGE", arguments->image, "Any picture; it needs no library")
        ->transform(filePath())
        ->required();
    addPngOutputOption(app, arguments->out);
    app.add_option("--size", arguments->size, "The most pixels on its longer side")
        ->type_name("PIXELS")
        ->transform(wholeNumber(1));
}

} // namespace semblance::cli
