#pragma once

#include "core/analysis/finding.h"

namespace quantscope {

enum class ViewMode { Model, Preview, Executed };
enum class Colouring {
    Operator,
    Precision,
    LocalSnr,
    CumulativeSnr,
    Sensitivity,
    Change,
    /// Until the shares are measured, it draws the colours of Operator.
    ErrorShare,
    Macs,
    Parameters,
    Bytes,
    Time,
};

/// How the canvas shows a model.
struct ViewSettings {
    ViewMode mode = ViewMode::Model;
    Colouring colouring = Colouring::ErrorShare;
    bool isHorizontal = false;
    /// The preview draws Q and DQ as nodes, not as badges on the edges.
    bool showsRawQdq = false;
    bool showsModules = true;
    bool showsNames = false;
    bool showsAttributes = false;
    bool showsWeights = true;
    /// The prefixes of folded modules. Absent until the first layout has chosen them.
    std::optional<std::set<std::string>> folded{};
    /// A layer with its normalization and activation is one card.
    bool showsBlocks = true;
    /// The blocks that are drawn node by node all the same, each by the name of its main node.
    std::set<std::string> openedBlocks{};
    /// Without blocks, it is always shown.
    bool showsShapeArithmetic = false;
    /// A long drawing is cut into columns.
    bool wraps = true;
    /// Every node by itself in the colour of its operator, whatever the other settings say. They stay for the way back.
    bool isPlain = false;

    bool operator==(const ViewSettings&) const = default;
};

/// Where the canvas looks. With a zoom of 0, at the inputs.
struct Camera {
    double zoom = 0;
    double x = 0;
    double y = 0;

    bool operator==(const Camera&) const = default;
};

/// All that the window needs to take up work again.
struct Project {
    Path model{};
    /// Of the model when the project was saved.
    std::string fingerprint{};
    Recipe recipe{};
    std::optional<DataChoice> data{};
    ViewSettings view{};
    Camera camera{};
    /// The roles that were last guessed for the outputs without a task, to show until they are measured again.
    OutputTasks guessedTasks{};

    bool operator==(const Project&) const = default;
};

inline constexpr std::string_view projectExtension = ".quantscope";

/// A recipe file gives a project without a model. A model that is not where the file says, but beside it, is found.
Project openRecipeOrProject(const Path& path);
/// The same for the contents of a file in `folder`.
Project parseRecipeOrProject(std::string_view contents, const Path& folder);
void saveProject(const Project& project, const Path& path, Durability durability = Durability::SurvivesPowerCut);

/// The command that writes the model that the window would export.
std::string commandLineFor(const Project& project);
/// The command that compares the project's model with a quantized file.
std::string commandLineFor(const Project& project, const Path& compared);
/// The options that turn one command into the other, such as "--mark '/warp/*=float32'" or "without --full-range".
std::string optionsFor(const Fix& fix, const Recipe& recipe, const DataChoice& data);

/// The same for a program. Each part is a list of options for a shell, and may be empty.
struct OptionChange {
    /// To put behind the command. They win over earlier values.
    std::string added{};
    /// To leave out of it. That matters for those which `added` cannot take back, such as a flag.
    std::string dropped{};
};
OptionChange optionChangeFor(const Fix& fix, const Recipe& recipe, const DataChoice& data);

} // namespace quantscope
