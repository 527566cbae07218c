/** One eased number, and its rate of change in a second. */
export class Channel {
  value = 0;
  speed = 0;
}

/**
 * Channels that fall smoothly to exactly zero by a deadline, along the same curve at any frame rate. A restart
 * keeps their speeds, so that motions can interrupt each other.
 */
export class Ease {
  readonly channels: Channel[] = [];
  /** The part of the way that is still to go. It falls from 1. */
  readonly remaining = this.addChannel();
  timeLeft = 0;

  addChannel(): Channel {
    const channel = new Channel();
    this.channels.push(channel);
    return channel;
  }

  restart(duration: number): void {
    const { remaining } = this;
    // Any faster, and it would overshoot.
    remaining.speed =
      remaining.value > 0 && duration > 0 ? Math.max(remaining.speed / remaining.value, -1.5 / duration) : 0;
    remaining.value = 1;
    // Even a cut waits for the next `advance`.
    this.timeLeft = Math.max(duration, Number.MIN_VALUE);
  }

  advance(clock: { readonly seconds: number }): void {
    const { channels, timeLeft } = this;
    if (timeLeft === 0) return;
    if (clock.seconds >= timeLeft - 1e-9) return this.finish();
    // A cubic Hermite curve, from here to rest.
    const t = clock.seconds / timeLeft;
    const rest = 1 - t;
    for (const channel of channels) {
      const { value, speed } = channel;
      channel.value = rest * rest * ((1 + 2 * t) * value + t * timeLeft * speed);
      channel.speed = rest * ((1 - 3 * t) * speed - (6 * t * value) / timeLeft);
    }
    this.timeLeft -= clock.seconds;
  }

  finish(): void {
    for (const channel of this.channels) channel.value = channel.speed = 0;
    this.timeLeft = 0;
  }

  copy(other: Ease): void {
    for (let k = 0; k < this.channels.length; k++) {
      this.channels[k].value = other.channels[k].value;
      this.channels[k].speed = other.channels[k].speed;
    }
    this.timeLeft = other.timeLeft;
  }
}
