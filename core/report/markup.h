#pragma once

// Private to this folder.

#include "core/samples/picture.h"
#include "core/workflow/verdict_text.h"

#include <optional>

namespace quantscope {

/// Text that HTML and SVG show as it is.
std::string escaped(std::string_view text);

/// An <img> that holds its own pixels, shrunk if it is large.
std::string imageOf(const Picture& image, const std::string& caption);

/// The text in an element, such as <h2>. It is empty without text.
std::string element(std::string_view tag, std::string_view text, std::string_view classes = {});
/// The same around markup.
std::string enclosed(std::string_view tag, std::string_view markup, std::string_view classes = {});

/// The cells are markup. The first row holds the headings.
std::string tableOfMarkup(std::span<const std::vector<std::string>> rows, std::string_view classes = {});
/// The cells are text, and a long table is cut short.
std::string tableOf(std::vector<std::vector<std::string>> rows);
std::string tableOf(const std::vector<ReportLine>& lines);
/// Markup that the reader has to open.
std::string folded(std::string_view title, std::string_view markup);

/// A track that is filled up to `value`, with a tick at `goal`. Both run from 0 to 1.
std::string goalBarOf(double value, std::optional<double> goal, bool isMet);
std::string macBarOf(const MacShares& macs);
/// The class that colours a share of the output's error.
std::string_view classOfShare(double share);

/// Opens an <svg> that scales with the page.
std::string startOfSvg(double width, double height, std::string_view title);
/// `classes` may hold "middle" or "end" to align it so.
std::string svgText(double x, double y, std::string_view text, std::string_view classes = {});
std::string svgLine(double x1, double y1, double x2, double y2, std::string_view classes);
/// A circle, a square or a triangle, for the first, second and third run. Further ones are hollow.
std::string svgMarker(double x, double y, std::size_t place);
/// The class with that run's colour.
std::string classOfRun(std::size_t place);
/// Text that is cut at the front to about so many letters.
std::string cutAtFront(std::string_view text, std::size_t letters);

} // namespace quantscope
