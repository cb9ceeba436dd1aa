#pragma once

#include "core/base/file_watch.h"
#include "core/base/files.h"
#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/graph/ties.h"
#include "core/ops/blocks.h"
#include "core/tidy/adaptation.h"

namespace quantscope {

/// A model twice: as in the user's file, and tidied for quantization, with the map between the two.
/// Selectors, the canvas and reports speak of source(); plans and statistics of tidied().
class Model {
public:
    static Model load(const Path& path, const Progress& progress = {});

    /// `files` are those that the graph came from, its own first.
    explicit Model(const Graph& graph, std::vector<Path> files = {});
    /// A model that is yet to be written to `path`.
    static Model unsaved(const Graph& graph, const Path& path);

    /// The model as a recipe and its target need it, or `model` itself if they change nothing. The source keeps its
    /// ids, and the tidied graph does not. It does not fail: see adaptationFailure().
    static std::shared_ptr<const Model> adapted(const std::shared_ptr<const Model>& model,
                                                const Adaptation& adaptation);
    /// What adapted() made this one from. Null for any other model.
    const std::shared_ptr<const Model>& unadapted() const { return m_unadapted; }
    /// Why it could not be adapted, such as a shape that does not fit. It is unchanged then.
    const Message& adaptationFailure() const { return m_adaptationFailure; }

    const Graph& source() const { return m_source; }
    const Graph& tidied() const { return m_tidied; }

    Path path() const { return m_files.empty() ? Path() : m_files.front(); }
    const std::vector<Path>& files() const { return m_files; }
    std::uint64_t sizeOnDisk() const { return m_sizeOnDisk; }

    const std::string& fingerprint() const { return m_fingerprint; }
    /// All its files, as they were when it was loaded.
    const FileWatch& watch() const { return m_watch; }
    /// Those that its weights are still read from. Once one of these changes, no result can be trusted.
    const FileWatch& mappedFiles() const { return m_mappedFiles; }

    /// What tidying changed, in sentences.
    const std::vector<Message>& noteMessages() const { return m_noteMessages; }
    /// The same in the language in which the model was loaded.
    const std::vector<std::string>& notes() const { return m_notes; }

    /// Why the model can be viewed but not quantized. Empty if it can be both.
    const Message& obstacleMessage() const { return m_obstacleMessage; }
    /// The same in the language in which the model was loaded.
    const std::string& obstacle() const { return m_obstacle; }
    bool isQuantized() const { return m_isQuantized; }

    /// Which constants of the tidied graph hold the same numbers.
    const IdVector<ValueId, Tie>& ties() const { return m_ties; }
    /// The patterns in the tidied graph, and in the user's file.
    const Blocks& blocks() const { return m_blocks; }
    const Blocks& sourceBlocks() const { return m_sourceBlocks; }
    /// The custom operators that ONNX Runtime lacks, as "domain::Type".
    const std::vector<std::string>& missingOperators() const { return m_missingOperators; }

    /// The tidied node that does the work of a source node. None if tidying removed it.
    NodeId tidiedNode(NodeId sourceNode) const { return m_tidiedNodes[sourceNode]; }

    /// Folding gave this constant of the user's file other numbers.
    bool changesValuesOf(ValueId sourceValue) const;
    /// The tidied tensor of the same name, or the one that a removed Identity or Dropout passed on.
    ValueId tidiedValue(ValueId sourceValue) const;

private:
    void addNote(Message note);
    void tidy();
    /// Returns whether anything has changed.
    bool adapt(const Adaptation& adaptation);
    void rewrite(const Adaptation& adaptation);
    /// Finds all that follows from the tidied graph.
    void index();
    void mapNodes();

    Graph m_source;
    Graph m_tidied;
    std::vector<Path> m_files;
    std::uint64_t m_sizeOnDisk = 0;
    std::string m_fingerprint;
    std::vector<std::string> m_notes;
    std::string m_obstacle;
    bool m_isQuantized = false;
    IdVector<NodeId, NodeId> m_tidiedNodes;
    IdVector<ValueId, Tie> m_ties;
    std::vector<std::string> m_missingOperators;
    std::vector<Message> m_noteMessages;
    Message m_obstacleMessage;
    Blocks m_blocks;
    Blocks m_sourceBlocks;
    FileWatch m_watch;
    FileWatch m_mappedFiles;
    std::shared_ptr<const Model> m_unadapted;
    Message m_adaptationFailure;
};

/// A float32 constant of the tidied graph that has one consumer and is tied to no other, or else null.
const Tensor* ownConstant(const Model& model, ValueId id);

/// Each node stands for itself.
Graph withOwnOrigins(const Graph& graph);

} // namespace quantscope
