// For another site: <dice-referee-game game="m_…" token="…"> shows a melee or a skirmish from that seat.
import "./elements/embedded-game.js";
