#pragma once

#include "ui/canvas/overlay.h"
#include "ui/canvas/viewport.h"

namespace quantscope {

/// Paints a scene, and turns the mouse and the keys into selections.
class GraphCanvas : public Viewport {
    Q_OBJECT

public:
    explicit GraphCanvas(Workspace& workspace, QWidget* parent = nullptr);

    /// Null while there is nothing to draw.
    const std::shared_ptr<const Scene>& scene() const { return m_scene; }
    const Overlay& overlay() const { return m_overlay; }

    /// With `keepPlace`, the module that was just toggled, or else the node in the middle, stays where it is.
    /// Otherwise, and as long as it isAtStart(), the view starts anew.
    void setScene(std::shared_ptr<const Scene> scene, bool keepPlace);
    void setPlaceholder(const QString& text);
    void setFound(std::vector<NodeId> sourceNodes);

    /// The user has not moved or selected anything since the drawing opened.
    bool isAtStart() const { return isUntouched() && m_workspace.selection.nodes().empty(); }

    void showInputs();
    /// Moves, and zooms in, only as far as it takes to read the card.
    void revealCard(std::size_t card);
    void revealSelection();

signals:
    void overlayChanged();
    void resized();
    void foldToggled(const Fold& fold);
    /// A card that holds bodies, or a captured value, was opened.
    void cardOpened(std::size_t card);

protected:
    bool hasContentsIn(const QRectF& area) const override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Something that two scenes of one model have in common.
    struct Anchor {
        NodeId sourceNode{};
        std::optional<Fold> fold{};
        QPointF position{};
    };
    enum class Drag { None, Undecided, Pan, Band };

    void refresh();
    std::optional<Anchor> anchorInMiddle() const;
    void restore(const Anchor& anchor);
    /// Shows everything if it can then be read, or else the card with most of the error, or else the inputs.
    void showStart();
    Camera cameraAtInputs() const;
    void toggleFold(const Fold& fold, const std::vector<NodeId>& sourceNodes, const QRectF& rect);
    void toggleFold(const Frame& frame) { toggleFold(frame.fold, frame.sourceNodes, frame.rect); }

    void click(const QPointF& position, bool extend);
    void open(std::size_t card);
    void selectCard(std::size_t index, bool extend);
    void selectNodes(const std::vector<NodeId>& nodes, bool extend);
    void selectBand(bool extend);
    std::optional<std::size_t> currentCard() const;
    void step(int key, bool extend);
    void openCurrent();

    Workspace& m_workspace;
    std::shared_ptr<const Scene> m_scene;
    Overlay m_overlay;
    std::vector<NodeId> m_found;
    QString m_placeholder;
    std::optional<Anchor> m_toggled;
    std::optional<std::size_t> m_cursor;

    Drag m_drag = Drag::None;
    QPointF m_pressPosition;
    QPointF m_lastPosition;
};

} // namespace quantscope
