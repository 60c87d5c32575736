// A droplet's outline: a round head, and a tail that narrows to three tenths of it.

// How much of its radius is lost for each unit behind the head.
float taper_of(float head, float tail) {
    return 0.7 * head / max(tail, 2.0 * head);
}
