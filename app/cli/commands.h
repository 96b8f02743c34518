#pragma once

#include "app/cli/command_line.h"

// One file for each command; docs/reference/command-line.md is their manual.
namespace semblance::cli {

void addIndexCommand(CommandLine& line);
void addAddCommand(CommandLine& line);
void addRemoveCommand(CommandLine& line);
void addPhotosCommand(CommandLine& line);
void addSearchCommand(CommandLine& line);
void addAlbumCommand(CommandLine& line);
void addMissingCommand(CommandLine& line);
void addRateCommand(CommandLine& line);
void addTagCommand(CommandLine& line);
void addPeopleCommand(CommandLine& line);
void addPreviewCommand(CommandLine& line);
void addDuplicatesCommand(CommandLine& line);
void addTopicsCommand(CommandLine& line);
void addNameCommand(CommandLine& line);
void addTopicEditCommands(CommandLine& line);
void addExplainCommand(CommandLine& line);
void addTuneCommand(CommandLine& line);
void addEvaluateCommand(CommandLine& line);
void addDigitsCommand(CommandLine& line);
void addHashingCommand(CommandLine& line);
void addWeightsCommand(CommandLine& line);
void addIgnoreCommand(CommandLine& line);
void addCatalogueCommand(CommandLine& line);
void addLibraryCommands(CommandLine& line);

/// In the order that `--help` lists them.
inline void addCommands(CommandLine& line) {
    addIndexCommand(line);
    addAddCommand(line);
    addRemoveCommand(line);
    addPhotosCommand(line);
    addSearchCommand(line);
    addAlbumCommand(line);
    addRateCommand(line);
    addTagCommand(line);
    addPeopleCommand(line);
    addMissingCommand(line);
    addPreviewCommand(line);
    addDuplicatesCommand(line);
    addTopicsCommand(line);
    addNameCommand(line);
    addTopicEditCommands(line);
    addExplainCommand(line);
    addTuneCommand(line);
    addEvaluateCommand(line);
    addDigitsCommand(line);
    addHashingCommand(line);
    addWeightsCommand(line);
    addIgnoreCommand(line);
    addCatalogueCommand(line);
    addLibraryCommands(line);
}

/// What `--sample` does without a display.
void runSample(Job& job);

} // namespace semblance::cli
