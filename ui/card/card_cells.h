#pragma once

// The parts of the result card. Each paints itself, and tells screen readers what it shows.

#include "ui/card/card_content.h"

#include <QCoreApplication>
#include <QWidget>

class QPushButton;

namespace quantscope {

/// A caption, a value and a note, below each other.
class CardCell : public QWidget {
public:
    CardCell(const QString& objectName, const QString& caption);

    /// Everything in it, in words.
    QString text() const { return accessibleDescription(); }

protected:
    void setText(const QStringList& lines);
    /// 0 is the caption's line, 1 the value's and 2 the note's.
    QRect lineAt(int line) const;
    void paintCaption(QPainter& painter, const Theme& theme) const;
    void paintNote(QPainter& painter, const CardFigure& figure, const Theme& theme) const;
    /// A link that stands in the note's line.
    QPushButton* addLink(const QString& objectName, Qt::Alignment side);
};

/// A number, with its unit in smaller type.
class FigureCell : public CardCell {
public:
    using CardCell::CardCell;

    void setFigure(const CardFigure& figure);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardFigure m_figure;
};

class MacCell : public CardCell {
    Q_DECLARE_TR_FUNCTIONS(MacCell)

public:
    MacCell();

    void setShares(const std::optional<MacShares>& shares, const QString& details);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<MacShares> m_shares;
};

class EvidenceCell : public CardCell {
    Q_DECLARE_TR_FUNCTIONS(EvidenceCell)

public:
    EvidenceCell();

    void setContent(const CardContent& content);
    QPushButton* link() const { return m_link; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardFigure m_figure;
    QString m_icon;
    QPushButton* m_link;
};

/// The task's figure, above a bar with the goal on it.
class TaskCell : public CardCell {
    Q_DECLARE_TR_FUNCTIONS(TaskCell)

public:
    TaskCell();

    void setContent(const CardContent& content);
    QPushButton* link() const { return m_link; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TaskSummary m_task;
    QColor Theme::* m_colour = &Theme::faintInk;
    bool m_isStale = false;
    QPushButton* m_link;
};

} // namespace quantscope
